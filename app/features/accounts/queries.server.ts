import type { Db } from "~db/database";
import { DAY } from "~/common/time";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";

export interface AccountSummary {
  email: string;
  verified: boolean;
  /** An address that waits for its link to be followed. */
  pendingEmail: string | null;
  hasPassword: boolean;
  usesGoogle: boolean;
}

export async function accountSummary(
  { db, now }: Services,
  viewer: Viewer,
): Promise<AccountSummary> {
  const member = await db
    .selectFrom("members")
    .select(["password_hash", "google_id"])
    .where("id", "=", viewer.id)
    .executeTakeFirstOrThrow();
  const pending = await db
    .selectFrom("account_links")
    .select("email")
    .where("member_id", "=", viewer.id)
    .where("purpose", "=", "confirm-email")
    .where("email", "<>", viewer.email)
    .where("expires_at", ">", now())
    .executeTakeFirst();

  return {
    email: viewer.email,
    verified: viewer.emailVerifiedAt !== null,
    pendingEmail: pending?.email ?? null,
    hasPassword: member.password_hash !== null,
    usesGoogle: member.google_id !== null,
  };
}

export function countMembers(db: Db, now: number): Promise<{ all: number; thisWeek: number }> {
  return db
    .selectFrom("members")
    .select(({ fn }) => [
      fn.countAll<number>().as("all"),
      fn
        .countAll<number>()
        .filterWhere("created_at", ">", now - 7 * DAY)
        .as("thisWeek"),
    ])
    .executeTakeFirstOrThrow();
}
