import { searchPath } from "~/features/search/paths";
import type { Bench } from "../bench";

export default async function (bench: Bench) {
  await bench.page("Search, a common word", searchPath("the"));
  await bench.page("Search, one letter", searchPath("a"));
  await bench.page("Search, people", searchPath("sharma", "people"));
  await bench.page("Search, a deep page of posts", `${searchPath("the", "posts")}&before=5000`);
  await bench.page("Trending news", "/dashboard/trending-news");
  await bench.page("A guide", "/dashboard/resources/1");
}
