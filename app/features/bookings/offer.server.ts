import type { Db } from "~db/database";
import {
  askedQuestions,
  findMentor,
  priceFor,
  type Mentor,
} from "~/features/mentoring/index.server";
import type { Question } from "~/features/mentoring/schema";
import { canSeeMember } from "~/features/visibility/index.server";
import type { Config } from "~/platform/config.server";
import { hashToken } from "~/platform/tokens.server";
import { sendsSms } from "./send-sms.server";
import type { Terms } from "./terms";

/** What a mentor sells at this moment. */
export interface Offer {
  mentor: Mentor;
  terms: Terms;
  questions: Question[];
}

const SMS_QUESTION: Question = {
  id: "sms-number",
  label: "Mobile number for reminders",
  type: "tel",
  required: false,
  enabled: true,
  options: [],
};

export async function findOffer(
  { db, config }: { db: Db; config: Config },
  viewerId: number,
  mentorId: number,
): Promise<Offer | undefined> {
  const mentor = await findMentor(db, mentorId);
  if (!mentor || !(await canSeeMember(db, viewerId, mentorId))) return undefined;

  const terms = termsOf(mentor, config);
  const questions = askedQuestions(mentor.bookingForm);
  const lacksNumber = terms.sendsSms && !questions.some(({ type }) => type === "tel");
  return { mentor, terms, questions: lacksNumber ? [...questions, SMS_QUESTION] : questions };
}

function termsOf(mentor: Mentor, config: Config): Terms {
  const { guestPermissions: may, bookingConfirmation: confirmation } = mentor;
  return {
    payUpfront: mentor.bookingForm.collectPaymentUpfront,
    needsApproval: confirmation.requireApproval,
    canInvite: may.canInviteOthers,
    moveLimitHours: may.canReschedule ? may.rescheduleLimitHours : null,
    cancelLimitHours: may.canCancel ? may.cancelLimitHours : null,
    sendsConfirmation: confirmation.sendEmailConfirmation,
    sendsInvitation: confirmation.sendCalendarInvitation,
    sendsSms: confirmation.sendSmsReminders && sendsSms(config),
    reminderHours: confirmation.reminderTiming,
  };
}

/** The price, and a fingerprint that changes if it or any of the terms does. */
export function quoteFor(
  { mentor, terms }: Offer,
  minutes: number,
): { pricePaise: number; quote: string } {
  const pricePaise = priceFor(mentor.pricePerHour, minutes);
  return { pricePaise, quote: hashToken(JSON.stringify([pricePaise, terms])) };
}
