import { z } from "zod";
import { idField } from "~/common/fields";
import { localDate } from "~/common/time";
import { defineOperation } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { dateField } from "../forms/fields";
import { deleteRules, loadAvailability, storeRule } from "../rules.server";
import { editMentor, mayMentor } from "./edit-mentor.server";
import { SLOT_GONE } from "./save-time-slot.server";

const MOST_DATES = 366;

/** With a date, only that date of a series goes. Deleting what is gone is harmless. */
export const deleteTimeSlot = defineOperation({
  input: z.object({ ruleId: idField, date: dateField.optional() }),
  access: mayMentor,
  run: (caller, { ruleId, date }) =>
    editMentor(caller, async (tx, mentor) => {
      const rule = (await loadAvailability(tx.db, mentor.id)).rules.find(({ id }) => id === ruleId);
      if (!rule) return undefined;
      if (!date || rule.pattern.type === "none") return deleteRules(tx, [rule]);

      const today = localDate(tx.now, mentor.timeZone);
      const exceptDates = [...new Set([...rule.exceptDates, date])].filter((one) => one >= today);
      if (exceptDates.length > MOST_DATES) {
        return refuse("invalid", `At most ${MOST_DATES} dates can be deleted from one series.`);
      }
      return storeRule(tx, mentor.id, { ...rule, exceptDates });
    }),
});

/** Takes the end off a series that is running out. */
export const extendTimeSlot = defineOperation({
  input: z.object({ ruleId: idField }),
  access: mayMentor,
  run: (caller, { ruleId }) =>
    editMentor(caller, async (tx, mentor) => {
      const rule = (await loadAvailability(tx.db, mentor.id)).rules.find(({ id }) => id === ruleId);
      if (!rule) return refuse("not-found", SLOT_GONE);

      const { endDate, ...pattern } = rule.pattern;
      return storeRule(tx, mentor.id, { ...rule, pattern: { ...pattern, neverEnds: true } });
    }),
});

export const skipDate = defineOperation({
  input: z.object({ date: dateField }),
  access: mayMentor,
  run: (caller, { date }) =>
    editMentor(caller, async (tx, { id, timeZone }) => {
      const today = localDate(tx.now, timeZone);
      if (date < today) return refuse("invalid", "Past dates cannot be selected.");

      await tx.db
        .deleteFrom("skipped_dates")
        .where("mentor_id", "=", id)
        .where("date", "<", today)
        .execute();
      if ((await loadAvailability(tx.db, id)).skippedDates.length >= MOST_DATES) {
        return refuse(
          "invalid",
          `You can skip at most ${MOST_DATES} dates. Pause bookings instead.`,
        );
      }
      await tx.db
        .insertInto("skipped_dates")
        .values({ mentor_id: id, date })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }),
});

export const restoreDate = defineOperation({
  input: z.object({ date: dateField }),
  access: mayMentor,
  run: (caller, { date }) =>
    editMentor(caller, async ({ db }, { id }) => {
      await db
        .deleteFrom("skipped_dates")
        .where("mentor_id", "=", id)
        .where("date", "=", date)
        .execute();
    }),
});

export const clearAvailability = defineOperation({
  input: z.object({}),
  access: mayMentor,
  run: (caller) =>
    editMentor(caller, async ({ db }, { id }) => {
      await db.deleteFrom("availability_rules").where("mentor_id", "=", id).execute();
      await db.deleteFrom("skipped_dates").where("mentor_id", "=", id).execute();
    }),
});
