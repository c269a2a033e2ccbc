export const OWN_PROFILE_PATH = "/dashboard/profile";
export const EDIT_PROFILE_PATH = "/dashboard/profile/edit";

export function publicPagePath(username: string): string {
  return `/@${username}`;
}
