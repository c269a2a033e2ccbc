import { prepared, type Placeholders } from "~db/prepared";
import { DAY } from "~/common/time";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Services } from "~/platform/services.server";
import { hashToken, randomToken } from "~/platform/tokens.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import { VIEWER_COLUMNS } from "./members.server";

export const SESSION_LIFETIME = 90 * DAY;

export interface SignIn {
  token: string;
  needsOnboarding: boolean;
}

/** Every way of signing in ends here. */
export async function startSession(
  tx: Transaction,
  memberId: number,
  userAgent: string = "",
): Promise<SignIn | Refusal> {
  const member = await tx.db
    .selectFrom("members")
    .select(["suspended_at", "onboarding_step"])
    .where("id", "=", memberId)
    .executeTakeFirstOrThrow();
  if (member.suspended_at !== null) return refuse("forbidden", "This account is suspended.");

  const token = randomToken();
  await tx.db
    .insertInto("sessions")
    .values({
      token_hash: hashToken(token),
      member_id: memberId,
      user_agent: userAgent.slice(0, 300),
      created_at: tx.now,
      expires_at: tx.now + SESSION_LIFETIME,
    })
    .execute();
  return { token, needsOnboarding: member.onboarding_step !== null };
}

const viewerOfSession = prepared((db, $: Placeholders<{ tokenHash: string; now: number }>) =>
  db
    .selectFrom("sessions")
    .innerJoin("members", "members.id", "sessions.member_id")
    .select([...VIEWER_COLUMNS, "sessions.id as sessionId"])
    .where("token_hash", "=", $.tokenHash)
    .where("expires_at", ">", $.now)
    .where("suspended_at", "is", null),
);

export async function findViewer({ db, now }: Services, token: string): Promise<Viewer | null> {
  const [viewer] = await viewerOfSession(db, { tokenHash: hashToken(token), now: now() });
  return viewer ?? null;
}

type WhichSessions = { id: number } | { memberId: number; except?: number } | { expiredBy: number };

/** Ends sessions, and with them their sockets. */
export async function endSessions(tx: Transaction, which: WhichSessions): Promise<void> {
  const ended = await tx.db
    .deleteFrom("sessions")
    .where((row) => {
      if ("id" in which) return row("id", "=", which.id);
      if ("expiredBy" in which) return row("expires_at", "<=", which.expiredBy);
      return row("member_id", "=", which.memberId).and("id", "<>", which.except ?? 0);
    })
    .returning("id")
    .execute();

  tx.afterCommit(() =>
    tx.bus.emit(
      "sessions-ended",
      ended.map(({ id }) => id),
    ),
  );
}
