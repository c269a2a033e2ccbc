import { randomUUID } from "node:crypto";
import { prepared, type Placeholders } from "~db/prepared";
import { requireVerifiedEmail } from "~/features/accounts/index.server";
import { mayMentor } from "~/features/mentoring/index.server";
import { knownTimeZone } from "~/features/mentoring/schema";
import { defineOperation, type AccessRule } from "~/platform/operation.server";
import { isRefusal, refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import { addGuests, lockParties, rereadBooking } from "./booking.server";
import { checkRequest, loadPhoneReader, type Proposal } from "./check-request.server";
import { confirmBooking } from "./confirm-booking.server";
import { followUp } from "./follow-up.server";
import { openingStanding } from "./lifecycle";
import { bookingSchema, type BookingRequest } from "./schema";
import { deadline } from "./terms";

const mayBook: AccessRule = (caller) => {
  const viewer = mayMentor(caller);
  return isRefusal(viewer) ? viewer : (requireVerifiedEmail({ ...caller, viewer }) ?? viewer);
};

/** Changes nothing: it gives what the review step shows. */
export const previewBooking = defineOperation({
  input: bookingSchema,
  access: mayBook,
  async run({ services: { db, config, now }, viewer }, request) {
    const proposal = await checkRequest(
      { db, config, now: now() },
      viewer.id,
      request,
      await loadPhoneReader(),
    );
    if (isRefusal(proposal)) return proposal;

    const { name, email, topic, description, guests } = request;
    return { ...proposal, name, email, topic, description, guests };
  },
});

const submitted = prepared((db, $: Placeholders<{ seekerId: number; key: string }>) =>
  db
    .selectFrom("bookings")
    .select("id")
    .where("seeker_id", "=", $.seekerId)
    .where("submission_key", "=", $.key),
);

export const bookSession = defineOperation({
  input: bookingSchema,
  access: mayBook,
  limit: { name: "bookings", most: 30, seconds: 3600 },
  async run({ services, viewer }, request) {
    const readPhone = await loadPhoneReader();

    return services.transact(async (tx) => {
      await lockParties(tx, request.mentorId, viewer.id);
      const [earlier] = await submitted(tx.db, { seekerId: viewer.id, key: request.submissionKey });
      if (earlier) return earlier;

      const proposal = await checkRequest(tx, viewer.id, request, readPhone);
      if (isRefusal(proposal)) return proposal;
      if (request.quote && request.quote !== proposal.quote) {
        return refuse(
          "conflict",
          "The mentor has just changed the price or terms. Press Book Now to see them.",
        );
      }

      const id = await insertBooking(tx, viewer, request, proposal);
      await addGuests(tx, id, request.guests, "seeker");

      const booking = await rereadBooking(tx, id);
      if (booking.state === "confirmed") await confirmBooking(tx, booking, "seeker");
      else
        await followUp(tx, booking, {
          event: booking.state === "held" ? "held" : "requested",
          by: "seeker",
        });
      return { id };
    });
  },
});

async function insertBooking(
  tx: Transaction,
  seeker: Viewer,
  request: BookingRequest,
  proposal: Proposal,
): Promise<number> {
  const { state, lapsesAt } = openingStanding(proposal, tx.now);
  const timeZone = knownTimeZone(request.timeZone ?? "");

  const row = {
    mentor_id: request.mentorId,
    seeker_id: seeker.id,
    submission_key: request.submissionKey,
    starts_at: proposal.startsAt,
    ends_at: proposal.endsAt,
    state,
    lapses_at: lapsesAt,
    price_paise: proposal.pricePaise,
    due_paise: proposal.pricePaise,
    terms: JSON.stringify(proposal.terms),
    cancel_until: deadline(proposal.startsAt, proposal.terms.cancelLimitHours),
    seeker_name: request.name,
    seeker_email: request.email,
    seeker_phone: proposal.phone,
    seeker_time_zone: timeZone === seeker.timeZone ? null : timeZone,
    topic: request.topic,
    description: request.description,
    answers: JSON.stringify(proposal.answers),
    calendar_uid: randomUUID(),
    reminded_at: tx.now,
    created_at: tx.now,
    changed_at: tx.now,
  };
  return (await tx.db.insertInto("bookings").values(row).returning("id").executeTakeFirstOrThrow())
    .id;
}
