export const TRENDING_PATH = "/dashboard/trending-news";
export const HEADLINES_PATH = `${TRENDING_PATH}?tab=headlines`;
export const FEEDS_PATH = "/dashboard/admin/news-feeds";

export function removeFeedPath(id: number): string {
  return `${FEEDS_PATH}/${id}/remove`;
}
