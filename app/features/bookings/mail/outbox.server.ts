import { prepared, type Placeholders } from "~db/prepared";
import { SECOND } from "~/common/time";
import { defineJob, enqueue } from "~/platform/jobs/job.server";
import type { Services } from "~/platform/services.server";
import type { Transaction } from "~/platform/transaction.server";
import { findBooking, type Booking } from "../booking.server";
import type { Change } from "../change";
import { isStillAhead } from "../lifecycle";
import { composeMail, type Letter } from "./compose-mail.server";
import type { Reader } from "./readers";

// Jobs run side by side and retry on their own, so a cancellation could overtake its invitation.
// Each recipient's letters about a booking therefore form a queue, with one job for the first.

interface Queue {
  bookingId: number;
  recipient: string;
}

const firstLetter = prepared((db, $: Placeholders<Queue>) =>
  db
    .selectFrom("booking_mails")
    .select(["id", "letter"])
    .where("booking_id", "=", $.bookingId)
    .where("recipient", "=", $.recipient)
    .orderBy("id")
    .limit(1),
);

const insertLetter = prepared((db, $: Placeholders<Queue & { letter: string }>) =>
  db
    .insertInto("booking_mails")
    .values({ booking_id: $.bookingId, recipient: $.recipient, letter: $.letter }),
);

export async function postLetters(
  tx: Transaction,
  booking: Booking,
  change: Change,
  readers: Reader[],
): Promise<undefined> {
  const { id: bookingId, mentor, seeker, startsAt, endsAt, movedFrom, calendarSequence } = booking;
  const guests = booking.guests.filter((email) => email !== mentor.email && email !== seeker.email);

  for (const reader of readers) {
    const letter: Letter = {
      ...change,
      reader,
      startsAt,
      endsAt,
      movedFrom,
      calendarSequence,
      writtenAt: tx.now,
    };

    for (const recipient of reader === "guest" ? guests : [booking[reader].email]) {
      const queue = { bookingId, recipient };
      const [ahead] = await firstLetter(tx.db, queue);
      await insertLetter(tx.db, { ...queue, letter: JSON.stringify(letter) });
      if (!ahead) await startOn(tx, queue);
    }
  }
}

async function startOn(tx: Transaction, queue: Queue, runAt: number = tx.now): Promise<void> {
  const [first] = await firstLetter(tx.db, queue);
  if (first)
    await enqueue(
      tx,
      sendBookingMail,
      { ...queue, letterId: first.id },
      { runAt, key: String(first.id) },
    );
}

export const sendBookingMail = defineJob<Queue & { letterId: number }>({
  name: "send-booking-mail",
  async run(services, { letterId, ...queue }, { isLastAttempt }) {
    const [first] = await firstLetter(services.db, queue);
    const booking = await findBooking(services.db, queue.bookingId);
    if (!booking || first?.id !== letterId) return;
    if (booking.awaitsMeet)
      return services.transact((tx) => startOn(tx, queue, tx.now + 2 * SECOND));

    const moveOn = (): Promise<void> =>
      services.transact(async (tx) => {
        await tx.db.deleteFrom("booking_mails").where("id", "=", letterId).execute();
        await startOn(tx, queue);
      });

    try {
      await send(services, booking, JSON.parse(first.letter) as Letter, queue.recipient);
    } catch (error) {
      // A letter that has failed for good must not hold back the ones behind it.
      if (isLastAttempt) await moveOn();
      throw error;
    }
    await moveOn();
  },
});

async function send(
  services: Services,
  booking: Booking,
  letter: Letter,
  to: string,
): Promise<void> {
  if (letter.event === "reminder" && !isStillAhead(booking, letter.startsAt, services.now()))
    return;
  await services.mailer.send(await composeMail(services.config, booking, letter, to));
}
