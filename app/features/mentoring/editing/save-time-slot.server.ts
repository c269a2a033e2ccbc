import type { z } from "zod";
import { dayOf } from "~/common/calendar-days";
import { localDate } from "~/common/time";
import { defineOperation } from "~/platform/operation.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Mentor } from "../configuration";
import { timeSlotSchema } from "../forms/time-slot";
import { deleteRules, loadAvailability, storeRule } from "../rules.server";
import { hasEnded, type Rule } from "../scheduling/availability";
import { expandPattern } from "../scheduling/recurrence";
import { instantAt } from "../scheduling/zone-clock";
import { conflictOver, editMentor, mayMentor, revisionOf } from "./edit-mentor.server";

type Slot = z.output<typeof timeSlotSchema>;
type Timing = Pick<Rule, "startDate" | "from" | "to" | "pattern">;

const MOST_RULES = 200;
/** Past the first date of any pattern: the longest interval is 30 years. */
const SEARCH_DAYS = 31 * 366;

export const SLOT_GONE = "That time slot was deleted, perhaps in another tab.";

export function timingOf({ startDate, from, to, pattern }: Timing): Timing {
  return { startDate, from, to, pattern };
}

/** Adds a slot, or changes a whole series, or changes one date of a series. */
export const saveTimeSlot = defineOperation({
  input: timeSlotSchema,
  access: mayMentor,
  run: (caller, slot) =>
    editMentor(caller, async (tx, mentor) => {
      const { rules } = await loadAvailability(tx.db, mentor.id);
      const edited = rules.find(({ id }) => id === slot.ruleId);
      if (slot.ruleId && !edited)
        return refuse("conflict", `${SLOT_GONE} Save again to add it as a new one.`);

      // A series keeps its first date, from which "every 2 weeks" is counted.
      const keepsStart =
        edited && slot.pattern.type !== "none" && slot.pattern.type === edited.pattern.type;
      const timing = timingOf({ ...slot, startDate: keepsStart ? edited.startDate : slot.date });

      const refusal =
        (edited && conflictOver(timingOf(edited), timing, slot.revision)) ??
        objectionTo(slot, timing, edited, mentor, tx.now);
      if (refusal) return refusal;

      if (edited && slot.scope === "series") {
        const { type, interval, neverEnds = false } = slot.pattern;
        const weeklyHours = edited.weeklyHours && type === "weekly" && interval === 1 && neverEnds;
        return storeRule(tx, mentor.id, { ...edited, ...timing, weeklyHours });
      }

      const refused = await addRule(tx, mentor, rules, timing);
      if (refused || !edited) return refused;
      const exceptDates = [...new Set([...edited.exceptDates, slot.date])];
      return storeRule(tx, mentor.id, { ...edited, exceptDates });
    }),
});

function objectionTo(
  { date, from }: Slot,
  { startDate, pattern }: Timing,
  edited: Rule | undefined,
  { timeZone }: Mentor,
  now: number,
): Refusal | undefined {
  const day = dayOf(date);
  if (date < localDate(now, timeZone)) return refuse("invalid", "Past dates cannot be selected.");

  const [firstDay] = expandPattern(startDate, pattern, day, day + SEARCH_DAYS);
  if (firstDay === undefined) {
    return refuse(
      "invalid",
      "This pattern ends before it falls on any date. Choose a later end.",
      "ends",
    );
  }

  // A slot that is under way can still be lengthened, and an older series can take any hours.
  const startIsNew = startDate === date && from !== edited?.from;
  if (startIsNew && instantAt(firstDay, from, timeZone) < now) {
    return refuse("invalid", "Cannot select past time for today.", "from");
  }
  return undefined;
}

async function addRule(
  tx: Transaction,
  mentor: Mentor,
  rules: Rule[],
  timing: Timing,
): Promise<Refusal | void> {
  const today = localDate(tx.now, mentor.timeZone);
  const wanted = revisionOf(timing);
  // An identical rule is replaced, so that adding a slot twice makes one.
  const dropped = rules.filter(
    (rule) => hasEnded(rule, today) || revisionOf(timingOf(rule)) === wanted,
  );
  if (rules.length - dropped.length >= MOST_RULES) {
    return refuse(
      "invalid",
      `You can have at most ${MOST_RULES} time slots. A repeating one counts once.`,
    );
  }

  await deleteRules(tx, dropped);
  await storeRule(tx, mentor.id, { ...timing, weeklyHours: false, exceptDates: [] });
}
