import type { Db } from "~db/database";
import { defineOccurrence } from "~/platform/feature.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import { adultAtFor } from "./age.server";

/** A member joined, or their name, username or picture changed. */
export const memberChanged = defineOccurrence<{ memberId: number }>("member-changed");

export const VIEWER_COLUMNS = [
  "members.id",
  "full_name as name",
  "username",
  "avatar_id as avatarId",
  "email",
  "email_verified_at as emailVerifiedAt",
  "role",
  "adult_at as adultAt",
  "time_zone as timeZone",
  "onboarding_step as onboardingStep",
] as const;

export interface NewMember {
  email: string;
  fullName: string;
  passwordHash?: string;
  googleId?: string;
  username?: string;
  role?: Viewer["role"];
  age?: number;
  verified?: boolean;
  onboarded?: boolean;
}

export async function createMember(tx: Transaction, member: NewMember): Promise<number> {
  const { id } = await tx.db
    .insertInto("members")
    .values({
      email: member.email,
      email_verified_at: member.verified ? tx.now : null,
      full_name: member.fullName,
      password_hash: member.passwordHash,
      google_id: member.googleId,
      username: member.username,
      role: member.role,
      adult_at: member.age && adultAtFor(member.age, tx.now),
      onboarding_step: member.onboarded ? null : 1,
      created_at: tx.now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();

  await tx.announce(memberChanged, { memberId: id });
  return id;
}

export interface MemberChange {
  fullName?: string;
  username?: string;
  avatarId?: string | null;
  timeZone?: string;
  onboardingStep?: number | null;
}

/** How other features change a member's row. What is undefined stays as it is. */
export async function updateMember(
  tx: Transaction,
  memberId: number,
  change: MemberChange,
): Promise<Refusal | undefined> {
  if (Object.values(change).every((value) => value === undefined)) return undefined;

  if (change.username) {
    const holder = await tx.db
      .selectFrom("members")
      .select("id")
      .where("username", "=", change.username)
      .executeTakeFirst();
    if (holder && holder.id !== memberId) {
      return refuse(
        "conflict",
        `The username ${change.username} is taken. Try another.`,
        "username",
      );
    }
  }

  await tx.db
    .updateTable("members")
    .set({
      full_name: change.fullName,
      username: change.username,
      avatar_id: change.avatarId,
      time_zone: change.timeZone,
      onboarding_step: change.onboardingStep,
    })
    .where("id", "=", memberId)
    .execute();
  await tx.announce(memberChanged, { memberId });
  return undefined;
}

/** A member as a viewer with no session, for acting on their behalf. */
export async function viewerById(db: Db, id: number): Promise<Viewer> {
  const member = await db
    .selectFrom("members")
    .select(VIEWER_COLUMNS)
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  return { ...member, sessionId: 0 };
}

export function memberWithEmail(
  db: Db,
  email: string,
): Promise<{ id: number; passwordHash: string | null; verifiedAt: number | null } | undefined> {
  return db
    .selectFrom("members")
    .select(["id", "password_hash as passwordHash", "email_verified_at as verifiedAt"])
    .where("email", "=", email)
    .executeTakeFirst();
}
