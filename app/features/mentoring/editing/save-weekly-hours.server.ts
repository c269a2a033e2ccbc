import { localDate } from "~/common/time";
import { defineOperation } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { NO_TIME_SLOT, weeklyHoursSchema } from "../forms/sections";
import { loadAvailability, replaceWeeklyHours, weeklyHoursIn } from "../rules.server";
import { hasEnded } from "../scheduling/availability";
import { conflictOver, editMentor, mayMentor } from "./edit-mentor.server";

export const saveWeeklyHours = defineOperation({
  input: weeklyHoursSchema,
  access: mayMentor,
  run: (caller, { hours, revision }) =>
    editMentor(caller, async (tx, mentor) => {
      const { rules } = await loadAvailability(tx.db, mentor.id);
      const today = localDate(tx.now, mentor.timeZone);
      if (hours.length === 0 && rules.every((rule) => rule.weeklyHours || hasEnded(rule, today))) {
        return refuse("invalid", NO_TIME_SLOT, "hours");
      }
      return (
        conflictOver(weeklyHoursIn(rules), hours, revision) ?? replaceWeeklyHours(tx, mentor, hours)
      );
    }),
});
