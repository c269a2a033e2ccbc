import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Caller } from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import { visibleTo } from "./filter.server";

export interface NamedMember {
  id: number;
  name: string;
}

const otherMember = prepared((db, $: Placeholders<{ viewerId: number; memberId: number }>) =>
  db
    .selectFrom("members")
    .select((row) => [
      "id",
      "full_name as name",
      visibleTo($.viewerId, "members.id").as("visible"),
      row
        .exists(
          row
            .selectFrom("blocks")
            .select("blocked_id")
            .where("blocker_id", "=", $.viewerId)
            .where("blocked_id", "=", $.memberId),
        )
        .as("blockedByViewer"),
    ])
    .where("id", "=", $.memberId),
);

/**
 * The member whom the viewer wants to act on. One who is missing, suspended or has blocked the
 * viewer gets the same answer, so that a block cannot be told from the outside.
 */
export async function findOtherMember(
  db: Db,
  viewerId: number,
  memberId: number,
  { evenIfBlocked = false }: { evenIfBlocked?: boolean } = {},
): Promise<NamedMember | Refusal> {
  if (memberId === viewerId) return refuse("invalid", "You cannot do that to your own account.");

  const [member] = await otherMember(db, { viewerId, memberId });
  return member && (member.visible || (evenIfBlocked && member.blockedByViewer))
    ? { id: member.id, name: member.name }
    : refuse("not-found", "This member is not available.");
}

/** Runs `work` in a transaction, unless `findOtherMember` refuses. */
export function withOtherMember<Outcome>(
  { services, viewer }: Pick<Caller<Viewer>, "services" | "viewer">,
  memberId: number,
  work: (tx: Transaction, member: NamedMember) => Promise<Outcome>,
): Promise<Outcome | Refusal> {
  return services.transact(async (tx) => {
    const member = await findOtherMember(tx.db, viewer.id, memberId);
    return isRefusal(member) ? member : work(tx, member);
  });
}
