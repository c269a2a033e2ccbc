import { withQuery } from "~/common/paths";

export const PRIVACY_PATH = "/dashboard/profile/privacy";

/** The page that asks before blocking. It takes the posts that block, mute and undo either. */
export function blockPath(memberId: number, returnTo?: string): string {
  return withQuery(`/dashboard/block/${memberId}`, { returnTo });
}
