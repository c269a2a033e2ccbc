import { feedFor } from "~/features/posts/feed.server";
import type { Bench } from "../bench";

const DEEP_PAGE = 25;

export default async function (bench: Bench) {
  const { services } = bench.site;
  const viewerId = (await bench.member("member1")).id;
  const feedAt = (path: string) =>
    feedFor(services, { viewerId, url: new URL(path, bench.site.url) });

  let deepPath = "/dashboard/posts";
  for (let page = 1; page < DEEP_PAGE; page++)
    deepPath = (await feedAt(deepPath)).nextHref ?? deepPath;

  const { items } = await feedAt("/dashboard/posts");
  const [discussed] = items.toSorted((one, other) => other.comments - one.comments);

  await bench.page("Feed, 20 posts", "/dashboard/posts", { target: 1.3 });
  await bench.page("Feed at /dashboard", "/dashboard", { target: 1.3 });
  await bench.page(`Feed, page ${DEEP_PAGE}`, deepPath, { target: 1.3 });
  await bench.page("Feed, Discover", "/dashboard/posts?tab=discover", { target: 1.3 });
  await bench.page("A post with its comments", `/dashboard/posts/${discussed.id}`);
  await bench.page("A hashtag's posts", "/dashboard/hashtags/travel");
}
