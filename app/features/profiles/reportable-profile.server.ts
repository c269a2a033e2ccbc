import type { Reportable } from "~/features/moderation/index.server";
import { visibleTo } from "~/features/visibility/index.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";

export async function reportableProfile(
  { db }: Services,
  viewer: Viewer,
  memberId: number,
): Promise<Reportable | undefined> {
  const profile = await db
    .selectFrom("members")
    .innerJoin("profiles", "member_id", "id")
    .select(["full_name", "username", "bio"])
    .where("id", "=", memberId)
    .where(visibleTo(viewer.id, "members.id"))
    .executeTakeFirst();
  if (!profile) return undefined;

  const lines = [profile.full_name, profile.username && `@${profile.username}`, profile.bio];
  return { authorId: memberId, text: lines.filter(Boolean).join("\n") };
}
