import { defineOperation } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { DEFAULT_CONFIGURATION } from "../configuration";
import { refreshSearchText } from "../directory/search-text.server";
import { quickStartSchema } from "../forms/sections";
import { refreshListing } from "../listings.server";
import { findMentor, storeConfiguration } from "../mentors.server";
import { loadAvailability, replaceWeeklyHours, weeklyHoursIn } from "../rules.server";
import { mayMentor, revisionOf } from "./edit-mentor.server";

/** The quick start: a price, lengths and weekly hours, with defaults for all the rest. */
export const setUpMentor = defineOperation({
  input: quickStartSchema,
  access: mayMentor,
  run: ({ services, viewer }, { price, durations, hours }) =>
    services.transact(async (tx) => {
      const pricePerHour = price * 100;
      const existing = await findMentor(tx.db, viewer.id);
      if (existing) {
        const { rules } = await loadAvailability(tx.db, viewer.id);
        const stored = [existing.pricePerHour, existing.durations, weeklyHoursIn(rules)];
        return revisionOf(stored) === revisionOf([pricePerHour, durations, hours])
          ? undefined
          : refuse(
              "conflict",
              "You have already set this up in another tab or on another device, so nothing was saved. Cancel to see it.",
            );
      }

      await storeConfiguration(tx, viewer.id, {
        ...DEFAULT_CONFIGURATION,
        pricePerHour,
        durations,
      });
      await replaceWeeklyHours(tx, viewer, hours);
      await refreshSearchText(tx, { memberId: viewer.id });
      return refreshListing(tx, viewer.id);
    }),
});
