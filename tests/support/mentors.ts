import {
  DEFAULT_CONFIGURATION,
  type MentorConfiguration,
} from "~/features/mentoring/configuration";
import { refreshSearchText } from "~/features/mentoring/directory/search-text.server";
import { findMentor, refreshListing, type Mentor } from "~/features/mentoring/index.server";
import { storeConfiguration } from "~/features/mentoring/mentors.server";
import { replaceWeeklyHours, type WeeklyHours } from "~/features/mentoring/rules.server";
import type { Services } from "~/platform/services.server";

type Section = "schedulingWindow" | "bookingForm" | "guestPermissions" | "bookingConfirmation";

export type MentorDetails = Partial<Omit<MentorConfiguration, Section>> & {
  [Name in Section]?: Partial<MentorConfiguration[Name]>;
} & { hours?: WeeklyHours[] };

const NINE_TO_SIX_DAILY = [{ days: [0, 1, 2, 3, 4, 5, 6], from: 9 * 60, to: 18 * 60 }];

/** A free mentor with default settings, open 09:00 to 18:00 daily. Call it again to change them. */
export function makeMentor(
  services: Services,
  member: { id: number },
  details: MentorDetails = {},
) {
  return services.transact(async (tx) => {
    const existing = await findMentor(tx.db, member.id);
    const before = existing ?? { ...DEFAULT_CONFIGURATION, pricePerHour: 0 };
    await storeConfiguration(tx, member.id, {
      ...before,
      ...details,
      schedulingWindow: { ...before.schedulingWindow, ...details.schedulingWindow },
      bookingForm: { ...before.bookingForm, ...details.bookingForm },
      guestPermissions: { ...before.guestPermissions, ...details.guestPermissions },
      bookingConfirmation: { ...before.bookingConfirmation, ...details.bookingConfirmation },
    });

    const mentor = (await findMentor(tx.db, member.id)) as Mentor;
    if (details.hours || !existing)
      await replaceWeeklyHours(tx, mentor, details.hours ?? NINE_TO_SIX_DAILY);
    await refreshSearchText(tx, { memberId: member.id });
    await refreshListing(tx, member.id);
    return mentor;
  });
}
