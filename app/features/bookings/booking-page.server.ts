import { prepared, type Placeholders } from "~db/prepared";
import { requireVerifiedEmail } from "~/features/accounts/index.server";
import { priceFor } from "~/features/mentoring/index.server";
import type { Question } from "~/features/mentoring/schema";
import { sendsMail } from "~/platform/mail/mailer.server";
import type { Caller } from "~/platform/operation.server";
import { randomToken } from "~/platform/tokens.server";
import type { Viewer } from "~/platform/viewer.server";
import { findOffer } from "./offer.server";
import { loadSlotMonth, type SlotMonth } from "./slot-picker.server";
import type { Terms } from "./terms";

export interface BookingPage {
  mentor: { id: number; name: string; avatarId: string | null };
  message: string;
  durations: { minutes: number; pricePaise: number }[];
  terms: Terms;
  questions: Question[];
  slots: SlotMonth;
  /** Why this viewer cannot book just now. */
  obstacle: string | null;
  mustConfirmEmail: boolean;
  prefill: { name: string; email: string };
  sendsMail: boolean;
  submissionKey: string;
}

const nameAndPicture = prepared((db, $: Placeholders<{ id: number }>) =>
  db
    .selectFrom("members")
    .select(["id", "full_name as name", "avatar_id as avatarId"])
    .where("id", "=", $.id),
);

export async function loadBookingPage(
  caller: Caller<Viewer>,
  mentorId: number,
  query: URLSearchParams,
): Promise<BookingPage | undefined> {
  const { services, viewer } = caller;
  const offer = await findOffer(services, viewer.id, mentorId);
  const [member] = await nameAndPicture(services.db, { id: mentorId });
  if (!offer || !member) return undefined;

  const { mentor, terms, questions } = offer;
  const asked = Number(query.get("duration"));
  const minutes = mentor.durations.includes(asked) ? asked : Math.min(...mentor.durations);
  const search = { mentor, seekerId: viewer.id, minutes, now: services.now() };

  const obstacle =
    (viewer.id === mentorId && "This is your own booking page, as seekers see it.") ||
    (mentor.paused && `${member.name} has paused bookings for now.`);

  return {
    mentor: member,
    message: mentor.bookingForm.customMessage,
    durations: mentor.durations.map((length) => ({
      minutes: length,
      pricePaise: priceFor(mentor.pricePerHour, length),
    })),
    terms,
    questions,
    slots: await loadSlotMonth(services.db, search, query, viewer.timeZone),
    obstacle: obstacle || null,
    mustConfirmEmail: requireVerifiedEmail(caller) !== undefined,
    prefill: { name: viewer.name, email: viewer.email },
    sendsMail: sendsMail(services.config),
    submissionKey: randomToken(12),
  };
}
