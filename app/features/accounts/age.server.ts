import { sql, type Expression, type RawBuilder, type SqlBool } from "kysely";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { ADULT_AGE } from "./schema";

type Aged = { adultAt: number | null };

/**
 * Members give an age, not a birthday, so what is stored is the instant by which they are surely
 * 18. It keeps counting as they grow older, and never takes anyone for older than they are.
 */
export function adultAtFor(age: number, now: number): number {
  return addYears(now, ADULT_AGE - age);
}

export function ageOf({ adultAt }: Aged, now: number): number | null {
  if (adultAt === null) return null;
  const years = new Date(now).getUTCFullYear() - new Date(adultAt).getUTCFullYear();
  return ADULT_AGE + years - (addYears(adultAt, years) > now ? 1 : 0);
}

function addYears(instant: number, years: number): number {
  const date = new Date(instant);
  // 29 February counts as the 28th, so that a year later is the same date.
  if (date.getUTCMonth() === 1 && date.getUTCDate() === 29)
    date.setTime(Date.UTC(date.getUTCFullYear(), 1, 28));
  return date.setUTCFullYear(date.getUTCFullYear() + years);
}

export function isKnownMinor({ adultAt }: Aged, now: number): boolean {
  return adultAt !== null && adultAt > now;
}

/** The same rule for a query. `column` holds a member's `adult_at`. */
export function notKnownMinor(
  column: string,
  now: number | Expression<number>,
): RawBuilder<SqlBool> {
  return sql`coalesce(${sql.ref(column)}, 0) <= ${now}`;
}

/** `activity` starts the message, as in "Mentoring" or "A public post". */
export function requireAdult(member: Aged, now: number, activity: string): Refusal | undefined {
  if (member.adultAt === null) {
    return refuse(
      "age-unknown",
      `${activity} is for members aged ${ADULT_AGE} or more. Please enter your age.`,
    );
  }
  if (isKnownMinor(member, now))
    return refuse("forbidden", `${activity} is for members aged ${ADULT_AGE} or more.`);
  return undefined;
}

/** Stores the age from a form's `age` field. Once given it stands, unless `correcting`. */
export async function recordAge(
  tx: Transaction,
  memberId: number,
  age: number,
  { correcting = false }: { correcting?: boolean } = {},
): Promise<Aged | Refusal> {
  const { MINIMUM_AGE, SITE_NAME } = tx.config;
  if (age < MINIMUM_AGE)
    return refuse("forbidden", `You must be ${MINIMUM_AGE} or older to use ${SITE_NAME}`, "age");

  const adultAt = adultAtFor(age, tx.now);
  return tx.db
    .updateTable("members")
    .set({ adult_at: correcting ? adultAt : sql`coalesce(adult_at, ${adultAt})` })
    .where("id", "=", memberId)
    .returning("adult_at as adultAt")
    .executeTakeFirstOrThrow();
}
