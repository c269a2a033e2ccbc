import { prepared, type Placeholders } from "~db/prepared";
import { updateMember } from "~/features/accounts/index.server";
import { canSeeMember } from "~/features/visibility/index.server";
import type { MediaRule } from "~/platform/feature.server";
import { deleteMedia, recordMedia, type StoredMedia } from "~/platform/media/library.server";
import type { Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";

const publicPresence = prepared((db, $: Placeholders<{ ownerId: number }>) =>
  db
    .selectFrom("profiles")
    .select("member_id")
    .where("member_id", "=", $.ownerId)
    .where((row) =>
      row("is_public", "=", 1).or(
        row.exists(
          row
            .selectFrom("posts")
            .select("id")
            .where("author_id", "=", $.ownerId)
            .where("published_at", "is not", null)
            .where("audience", "=", "public"),
        ),
      ),
    ),
);

/** Visitors see the picture only of a member who has a public page or a public post. */
export const avatarRule: MediaRule = async ({ db }, viewer, { ownerId }) =>
  (await canSeeMember(db, viewer?.id ?? 0, ownerId)) &&
  (viewer !== null || (await publicPresence(db, { ownerId })).length > 0);

/** Null removes the picture. The one before is deleted either way. */
export async function replaceAvatar(
  tx: Transaction,
  memberId: number,
  photo: StoredMedia | null,
): Promise<Refusal | undefined> {
  const { previous } = await tx.db
    .selectFrom("members")
    .select("avatar_id as previous")
    .where("id", "=", memberId)
    .executeTakeFirstOrThrow();
  if (previous) await deleteMedia(tx, [previous]);

  return (
    (await recordMedia(tx, photo ? [photo] : [], { ownerId: memberId, purpose: "avatar" })) ??
    updateMember(tx, memberId, { avatarId: photo?.id ?? null })
  );
}
