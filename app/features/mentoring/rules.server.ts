import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { DAY, localDate } from "~/common/time";
import type { Transaction } from "~/platform/transaction.server";
import { warningDayOf, type Availability, type Rule } from "./scheduling/availability";

const rulesOf = prepared((db, $: Placeholders<{ mentorId: number }>) =>
  db
    .selectFrom("availability_rules")
    .select([
      "id",
      "weekly_hours",
      "start_date",
      "from_minute",
      "to_minute",
      "pattern",
      "except_dates",
    ])
    .where("mentor_id", "=", $.mentorId)
    .orderBy("id"),
);

const skippedDatesOf = prepared((db, $: Placeholders<{ mentorId: number }>) =>
  db.selectFrom("skipped_dates").select("date").where("mentor_id", "=", $.mentorId).orderBy("date"),
);

export async function loadAvailability(db: Db, mentorId: number): Promise<Availability> {
  return {
    rules: (await rulesOf(db, { mentorId })).map((row) => ({
      id: row.id,
      weeklyHours: row.weekly_hours === 1,
      startDate: row.start_date,
      from: row.from_minute,
      to: row.to_minute,
      pattern: JSON.parse(row.pattern),
      exceptDates: JSON.parse(row.except_dates),
    })),
    skippedDates: (await skippedDatesOf(db, { mentorId })).map((row) => row.date),
  };
}

/** Replaces the rule when it has an id. */
export async function storeRule(
  tx: Transaction,
  mentorId: number,
  rule: Omit<Rule, "id"> & { id?: number },
): Promise<void> {
  const warnAt = warningDayOf(rule) * DAY;
  const columns = {
    weekly_hours: rule.weeklyHours ? 1 : 0,
    start_date: rule.startDate,
    from_minute: rule.from,
    to_minute: rule.to,
    pattern: JSON.stringify(rule.pattern),
    except_dates: JSON.stringify(rule.exceptDates),
    warn_at: warnAt > tx.now && warnAt < Infinity ? warnAt : null,
  } as const;

  const query = rule.id
    ? tx.db
        .updateTable("availability_rules")
        .set(columns)
        .where("id", "=", rule.id)
        .where("mentor_id", "=", mentorId)
    : tx.db.insertInto("availability_rules").values({ mentor_id: mentorId, ...columns });
  await query.execute();
}

/** The same hours on some days of every week. */
export interface WeeklyHours {
  days: number[];
  from: number;
  to: number;
}

export async function replaceWeeklyHours(
  tx: Transaction,
  mentor: { id: number; timeZone: string },
  hours: WeeklyHours[],
): Promise<void> {
  const replaced = await tx.db
    .deleteFrom("availability_rules")
    .where("mentor_id", "=", mentor.id)
    .where("weekly_hours", "=", 1)
    .returning(["from_minute", "to_minute", "except_dates"])
    .execute();

  for (const { days, from, to } of hours) {
    await storeRule(tx, mentor.id, {
      weeklyHours: true,
      startDate: localDate(tx.now, mentor.timeZone),
      from,
      to,
      pattern: { type: "weekly", interval: 1, selectedDays: days, neverEnds: true },
      // A date that was taken out of these hours must not come back because they were saved again.
      exceptDates: [
        ...new Set<string>(
          replaced
            .filter((old) => old.from_minute < to && from < old.to_minute)
            .flatMap((old) => JSON.parse(old.except_dates)),
        ),
      ],
    });
  }
}

export function weeklyHoursIn(rules: Rule[]): WeeklyHours[] {
  return rules
    .filter((rule) => rule.weeklyHours)
    .map(({ pattern, from, to }) => ({ days: pattern.selectedDays ?? [], from, to }));
}

export async function deleteRules(tx: Transaction, rules: Rule[]): Promise<void> {
  for (const { id } of rules)
    await tx.db.deleteFrom("availability_rules").where("id", "=", id).execute();
}
