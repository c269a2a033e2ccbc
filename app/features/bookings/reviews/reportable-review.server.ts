import type { Reportable } from "~/features/moderation/index.server";
import { visibleTo } from "~/features/visibility/index.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";

export function reportableReview(
  { db }: Services,
  viewer: Viewer,
  id: number,
): Promise<Reportable | undefined> {
  return db
    .selectFrom("reviews")
    .select(["seeker_id as authorId", "comment as text"])
    .where("id", "=", id)
    .where(visibleTo(viewer.id, "seeker_id"))
    .where(visibleTo(viewer.id, "mentor_id"))
    .executeTakeFirst();
}
