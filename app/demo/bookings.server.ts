import { DAY, HOUR } from "~/common/time";
import { approveRequest, declineRequest } from "~/features/bookings/answer-request.server";
import { bookSession } from "~/features/bookings/book-session.server";
import { cancelSession } from "~/features/bookings/cancel-session.server";
import { findStarts } from "~/features/bookings/conflicts.server";
import { catchUp } from "~/features/bookings/follow-up.server";
import { sendBookingMail } from "~/features/bookings/mail/outbox.server";
import { contestNoShow, reportNoShow } from "~/features/bookings/no-show.server";
import { replyToReview, writeReview } from "~/features/bookings/reviews/write-review.server";
import { findMentor, type Mentor } from "~/features/mentoring/index.server";
import { attempt } from "~/platform/operation.server";
import { isRefusal } from "~/platform/refusal.server";
import { randomToken } from "~/platform/tokens.server";
import type { Viewer } from "~/platform/viewer.server";
import type { Demo } from "./demo.server";

const TOPICS = [
  [
    "Why have my reels stopped growing?",
    "Views fell from 20k to 3k after Diwali, and I have not changed anything.",
  ],
  ["Pricing my first brand deal", "A skincare brand has asked for two reels and three stories."],
  ["Profile and bio review", ""],
  [
    "Moving from Instagram to YouTube",
    "I want to try longer videos in Marathi without losing my audience.",
  ],
  ["A content plan I can keep up with a day job", ""],
  ["Better hooks for recipe videos", "People leave in the first three seconds."],
  ["Building a media kit", ""],
] as const;

/** A rating, a review and perhaps the mentor's reply. */
const REVIEWS = [
  [
    5,
    "Had watched my reels before the call, and left me with three things to change. The next one did four times better.",
    "So glad it worked. Keep those openings short!",
  ],
  [5, "I was about to quote half of what the brand finally paid.", ""],
  [
    4,
    "Practical and kind. I only wish I had booked the full hour.",
    "Come back with the next batch and we will pick up from there.",
  ],
  [5, "बहुत काम की बातें बताईं। पहली बार समझ आया कि मेरी ऑडियंस कौन है।", ""],
  [4, "Clear advice on lighting with the things I already have at home.", ""],
  [
    3,
    "Useful, though we spent too long on basics that I knew.",
    "That is fair. I now ask about experience before we start.",
  ],
  [5, "Honest without being harsh. Booking again next month.", ""],
] as const;

const LARGE_COUNT = 20_000;

interface Host {
  viewer: Viewer;
  mentor: Mentor;
}

interface Session {
  id: number;
  start: number;
  host: Host;
  seeker: Viewer;
}

export async function seedBookings(demo: Demo): Promise<void> {
  const { services, today, members, mentor, creator, admin } = demo;
  const hosts: Host[] = [];
  for (const viewer of [mentor, ...members]) {
    const found = await findMentor(services.db, viewer.id);
    if (found) hosts.push({ viewer, mentor: found });
  }

  // A paid booking can only be held, and then lapses, so most sessions are with the free mentors.
  const free = hosts.filter((host) => host.mentor.pricePerHour === 0);
  const [meera, ...others] = free as [Host, ...Host[]];
  const [first, second, third] = members as [Viewer, Viewer, Viewer];
  const anyone = (hostsOf: Host[]): [Host, Viewer][] =>
    hostsOf.map((host) => [host, demo.pick(members)]);

  const [rounds, gap] = demo.large ? [Math.ceil(LARGE_COUNT / free.length), DAY] : [7, 8 * DAY];
  for (let round = rounds; round > 0; round--) {
    const regular = [first, creator, admin][round % (demo.large ? 30 : 5)] ?? demo.pick(members);
    await holdSessions(demo, today - round * gap - 4 * DAY, [[meera, regular], ...anyone(others)]);
  }
  await disputeSession(demo, meera, third);

  demo.travelTo(today - HOUR);
  const ahead: [Host, Viewer][] = [first, creator, admin, second].map((seeker) => [meera, seeker]);
  ahead.push(
    ...others
      .slice(0, 2)
      .flatMap((host) => [mentor, first].map((seeker): [Host, Viewer] => [host, seeker])),
  );
  for (const [host, seeker] of demo.large
    ? [...ahead, ...anyone(Array(12).fill(free).flat())]
    : ahead) {
    await book(demo, host, seeker, today + (1 + demo.random() * 12) * DAY);
  }

  // Nobody is behind the demo's addresses, and each mail would cost several flushes to disk.
  await services.transact(async ({ db }) => {
    await db.deleteFrom("booking_mails").execute();
    await db.deleteFrom("jobs").where("name", "=", sendBookingMail.name).execute();
  });
}

/** Books a free start soon after `from`. Another booking may get there first. */
async function book(
  demo: Demo,
  host: Host,
  seeker: Viewer,
  from: number,
): Promise<Session | undefined> {
  const { services, pick } = demo;
  const { mentor } = host;
  const minutes = pick(mentor.durations);
  const search = { mentor, seekerId: seeker.id, minutes, now: services.now() };
  const { starts } = await findStarts(services.db, search, { from, to: from + 3 * DAY });
  const start = pick(starts.slice(0, 24));
  const [topic, description] =
    TOPICS[(seeker.id + mentor.id * 3 + new Date(from).getUTCMonth()) % TOPICS.length] ?? TOPICS[0];

  const booked = await attempt(
    bookSession,
    { services, viewer: seeker },
    {
      mentorId: mentor.id,
      duration: minutes,
      start,
      name: seeker.name,
      email: seeker.email,
      topic,
      description,
      submissionKey: randomToken(9),
    },
  );
  return isRefusal(booked) ? undefined : { id: booked.id, start, host, seeker };
}

/** Books at `instant`, lets the sessions take place, and reviews some of them. */
async function holdSessions(demo: Demo, instant: number, pairs: [Host, Viewer][]): Promise<void> {
  const { act, random } = demo;
  demo.travelTo(instant);
  const sessions = (
    await Promise.all(pairs.map(([host, seeker]) => book(demo, host, seeker, instant + DAY)))
  ).filter((one) => one !== undefined);

  const kept = await Promise.all(sessions.map((session) => settle(demo, session)));

  demo.travelTo(instant + 4.1 * DAY);
  await Promise.all(
    sessions.map(async ({ id: bookingId, host, seeker }, index) => {
      await demo.services.transact((tx) => catchUp(tx, bookingId));
      if (!kept[index] || random() > (demo.large ? 0.2 : 0.85)) return;

      const [rating, comment, reply] = REVIEWS[bookingId % REVIEWS.length] ?? REVIEWS[0];
      await act(seeker, writeReview, { bookingId, rating, comment });
      if (reply) await act(host.viewer, replyToReview, { bookingId, reply });
    }),
  );
}

/** Answers the request or, now and then, calls the session off. True if it goes ahead. */
async function settle(
  { act, random }: Demo,
  { id: bookingId, host, seeker }: Session,
): Promise<boolean> {
  const goesAhead = random() > 0.12;

  if (!host.mentor.bookingConfirmation.requireApproval) {
    if (!goesAhead)
      await act(seeker, cancelSession, { bookingId, reason: "A shoot has come up that day." });
  } else if (goesAhead) {
    await act(host.viewer, approveRequest, { bookingId });
  } else {
    await act(host.viewer, declineRequest, {
      bookingId,
      reason: "This is outside what I know well.",
    });
  }
  return goesAhead;
}

async function disputeSession(demo: Demo, host: Host, seeker: Viewer): Promise<void> {
  demo.travelTo(demo.today - 6 * DAY);
  const session = await book(demo, host, seeker, demo.today - 5 * DAY);
  if (!session) return;

  const bookingId = session.id;
  demo.travelTo(session.start + 2 * HOUR);
  await demo.act(host.viewer, reportNoShow, {
    bookingId,
    account: "I waited in the room for twenty minutes.",
  });
  await demo.act(seeker, contestNoShow, {
    bookingId,
    account: "I was there, but the room said that it was waiting for the host.",
  });
}
