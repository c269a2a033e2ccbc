import { profilePath } from "~/common/paths";
import { loadHub } from "~/features/network/index.server";
import type { Bench } from "../bench";

export default async function (bench: Bench) {
  const [viewer, creator, mentor] = await Promise.all(
    ["member1", "creator", "mentor"].map(bench.member),
  );

  let deepPath = "/dashboard/connect";
  for (let page = 1; page < 20; page++) {
    const query = new URLSearchParams(deepPath.split("?")[1]);
    deepPath = (await loadHub(bench.site.services, viewer.id, query)).page.nextHref ?? deepPath;
  }

  await bench.page("Recommendations", "/dashboard/connect");
  await bench.page("Recommendations, page 20", deepPath);
  await bench.page(
    "Recommendations, three filters",
    "/dashboard/connect?category=Foodie&category=Travel&city=Pune&followers=10k-100k",
  );
  await bench.page("Connections", "/dashboard/connect?tab=connections");
  await bench.page("Profile", profilePath(creator.id));
  await bench.page("Mentor's profile", profilePath(mentor.id));
  await bench.page("Followers", `${profilePath(mentor.id)}/followers`);
}
