import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { MINUTE } from "~/common/time";
import type { Config } from "~/platform/config.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import { phoneMessage, readAnswers, type Answer } from "./answers";
import { objectionToSlot } from "./conflicts.server";
import { findOffer, quoteFor } from "./offer.server";
import type { BookingRequest } from "./schema";
import type { Terms } from "./terms";

const MOST_UNPAID = 3;

/** A request that can be granted, with the price and terms worked out by the server. */
export interface Proposal {
  startsAt: number;
  endsAt: number;
  pricePaise: number;
  quote: string;
  terms: Terms;
  answers: Answer[];
  phone: string | null;
}

export type PhoneReader = (typed: string) => string | undefined;

/** Gives E.164. A number with no country code is taken to be Indian. */
export async function loadPhoneReader(): Promise<PhoneReader> {
  const { parsePhoneNumberFromString } = await import("libphonenumber-js/max");
  return (typed) => {
    const phone = parsePhoneNumberFromString(typed, "IN");
    return phone?.isValid() ? phone.number : undefined;
  };
}

const unpaidAhead = prepared((db, $: Placeholders<{ seekerId: number; now: number }>) =>
  db
    .selectFrom("bookings")
    .select("id")
    .where("seeker_id", "=", $.seekerId)
    .where("starts_at", ">", $.now)
    .where("due_paise", ">", 0)
    .where(({ or, eb }) => or([eb("state", "=", "confirmed"), eb("lapses_at", ">", $.now)])),
);

/** The review step asks this of the committed data, and the booking asks again in its transaction. */
export async function checkRequest(
  scene: { db: Db; config: Config; now: number },
  seekerId: number,
  request: BookingRequest,
  readPhone: PhoneReader,
): Promise<Proposal | Refusal> {
  const { db, now } = scene;
  const { mentorId, duration: minutes, start: startsAt } = request;
  if (mentorId === seekerId) return refuse("forbidden", "You cannot book a session with yourself.");

  const offer = await findOffer(scene, seekerId, mentorId);
  if (!offer) return refuse("not-found", "This mentor is not available.");
  const { mentor, terms, questions } = offer;

  if (!mentor.durations.includes(minutes)) {
    return refuse("invalid", "The mentor does not offer sessions of that length. Choose another.");
  }
  if (request.guests.length > 0 && !terms.canInvite) {
    return refuse("forbidden", "The mentor does not allow guests.");
  }

  const { answers, errors } = readAnswers(questions, request.answers);
  if (errors[0]) return refuse("invalid", errors[0].message, `answers.${errors[0].id}`);

  const phones = questions
    .filter(({ type }) => type === "tel")
    .flatMap((question) =>
      readAnswers([question], request.answers).answers.map(({ answer }) => ({
        question,
        number: readPhone(answer),
      })),
    );
  const wrong = phones.find(({ number }) => !number)?.question;
  if (wrong) return refuse("invalid", phoneMessage(wrong), `answers.${wrong.id}`);

  const { pricePaise, quote } = quoteFor(offer, minutes);
  if (pricePaise > 0 && (await unpaidAhead(db, { seekerId, now })).length >= MOST_UNPAID) {
    return refuse(
      "forbidden",
      `You already have ${MOST_UNPAID} unpaid bookings, which is the limit.`,
    );
  }

  const taken = await objectionToSlot(db, { mentor, seekerId, minutes, now }, startsAt);
  if (taken) return taken;

  const phone = (terms.sendsSms && phones[0]?.number) || null;
  return {
    startsAt,
    endsAt: startsAt + minutes * MINUTE,
    pricePaise,
    quote,
    terms,
    answers,
    phone,
  };
}
