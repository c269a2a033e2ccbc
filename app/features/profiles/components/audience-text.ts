import { shortCount } from "~/common/numbers";
import type { Person } from "../people.server";

type Audience = Pick<Person, "followers" | "followersSource" | "instagramFollowers">;

/** "40k Instagram followers, 52k in all · self-reported", or null when they give no count. */
export function audienceText(person: Audience): string | null {
  const { followers, instagramFollowers, followersSource } = person;
  if (followers === null) return null;

  const first = instagramFollowers ?? followers;
  const where = instagramFollowers === null ? "" : "Instagram ";
  const total = first === followers ? "" : `, ${shortCount(followers)} in all`;
  return `${shortCount(first)} ${where}follower${first === 1 ? "" : "s"}${total} · ${followersSource}`;
}
