import { expect, test } from "vitest";
import type { BookingState } from "~db/tables/bookings";
import { HOUR } from "~/common/time";
import { approveRequest, declineRequest } from "~/features/bookings/answer-request.server";
import { cancelSession } from "~/features/bookings/cancel-session.server";
import { inviteGuests } from "~/features/bookings/invite-guests.server";
import { moveSession } from "~/features/bookings/move-session.server";
import { contestNoShow, reportNoShow } from "~/features/bookings/no-show.server";
import { BOOKING_ACTIONS, type BookingAction } from "~/features/bookings/permissions";
import { replyToReview, writeReview } from "~/features/bookings/reviews/write-review.server";
import { describeSession } from "~/features/bookings/session-details.server";
import { isRefusal } from "~/platform/refusal.server";
import type { Viewer } from "~/platform/viewer.server";
import { AFTER, MANUAL, march, openBookings, type Bookings } from "../../support/bookings";

type Step = (scene: Bookings, who: Viewer, bookingId: number) => Promise<unknown>;

const ACTIONS: Record<BookingAction, Step> = {
  approve: (scene, who, bookingId) => scene.attempt(who, approveRequest, { bookingId }),
  decline: (scene, who, bookingId) => scene.attempt(who, declineRequest, { bookingId }),
  move: (scene, who, bookingId) =>
    scene.attempt(who, moveSession, { bookingId, start: march(20, "12:00") }),
  guests: (scene, who, bookingId) =>
    scene.attempt(who, inviteGuests, { bookingId, guests: "raj@example.test" }),
  cancel: (scene, who, bookingId) => scene.attempt(who, cancelSession, { bookingId }),
  review: (scene, who, bookingId) =>
    scene.attempt(who, writeReview, { bookingId, rating: 5, comment: "Good" }),
  reply: (scene, who, bookingId) =>
    scene.attempt(who, replyToReview, { bookingId, reply: "Thanks" }),
  "no-show": (scene, who, bookingId) =>
    scene.attempt(who, reportNoShow, { bookingId, account: "Waited" }),
  contest: (scene, who, bookingId) =>
    scene.attempt(who, contestNoShow, { bookingId, account: "I came" }),
};

type Outcomes = Partial<Record<BookingAction, BookingState>>;

interface Case {
  state: BookingState;
  note?: string;
  mentorIs?: Parameters<Bookings["configure"]>[0];
  at?: number;
  after?: ["mentor" | "seeker", BookingAction];
  /** What each may do, and the state that it leads to. Everything else is refused. */
  mentor?: Outcomes;
  seeker?: Outcomes;
}

const CASES: Case[] = [
  {
    state: "held",
    mentorIs: { pricePerHour: 600_00 },
    mentor: { cancel: "cancelled", guests: "held" },
    seeker: { cancel: "cancelled", guests: "held" },
  },
  {
    state: "requested",
    mentorIs: MANUAL,
    mentor: { approve: "confirmed", decline: "declined", cancel: "cancelled", guests: "requested" },
    seeker: { cancel: "cancelled", guests: "requested" },
  },
  {
    state: "confirmed",
    mentor: { move: "confirmed", cancel: "cancelled", guests: "confirmed" },
    seeker: { move: "confirmed", cancel: "cancelled", guests: "confirmed" },
  },
  {
    state: "confirmed",
    note: "with every permission off",
    mentorIs: {
      guestPermissions: { canCancel: false, canReschedule: false, canInviteOthers: false },
    },
    mentor: { move: "confirmed", cancel: "cancelled", guests: "confirmed" },
  },
  {
    state: "confirmed",
    note: "under way",
    at: march(2, "10:00"),
    mentor: { guests: "confirmed" },
    seeker: { guests: "confirmed" },
  },
  {
    state: "completed",
    at: AFTER,
    mentor: { "no-show": "no-show" },
    seeker: { "no-show": "no-show", review: "completed" },
  },
  {
    state: "completed",
    note: "and reviewed",
    at: AFTER,
    after: ["seeker", "review"],
    mentor: { "no-show": "no-show", reply: "completed" },
    seeker: { "no-show": "no-show" },
  },
  {
    state: "completed",
    note: "over 48 hours ago",
    at: AFTER + 48 * HOUR,
    seeker: { review: "completed" },
  },
  {
    state: "no-show",
    note: "of the seeker",
    at: AFTER,
    after: ["mentor", "no-show"],
    seeker: { contest: "no-show" },
  },
  {
    state: "no-show",
    note: "of the mentor",
    at: AFTER,
    after: ["seeker", "no-show"],
    mentor: { contest: "no-show" },
  },
  { state: "declined", mentorIs: MANUAL, after: ["mentor", "decline"] },
  { state: "expired", note: "as a request", mentorIs: MANUAL, at: march(1, "10:00") },
  {
    state: "expired",
    note: "as a hold",
    mentorIs: { pricePerHour: 600_00 },
    at: march(1, "10:00"),
  },
  { state: "cancelled", after: ["seeker", "cancel"] },
];

// No job runs here, so the states that time brings about are the ones worked out on reading.
test.each(CASES.map((one) => [`${one.state} ${one.note ?? ""}`.trim(), one] as const))(
  "every action by the mentor, the seeker and a stranger: %s",
  async (_, { state, mentorIs, at, after, ...allowed }) => {
    const scene = await openBookings(mentorIs, { RATE_LIMIT_SCALE: "10" });
    const people = { ...scene, stranger: await scene.member("An Admin", { role: "admin" }) };
    const start = scene.clock.now;
    const shown = async (id: number, role: "mentor" | "seeker" = "seeker") =>
      describeSession(scene.services, { booking: await scene.booking(id), role });

    for (const role of ["mentor", "seeker", "stranger"] as const) {
      const outcomes = (role !== "stranger" && allowed[role]) || {};

      for (const action of BOOKING_ACTIONS) {
        await scene.services.transact(({ db }) => db.deleteFrom("bookings").execute());
        scene.clock.now = start;
        const id = await scene.book();
        scene.clock.now = at ?? start;
        if (after) await ACTIONS[after[1]](scene, people[after[0]], id);

        const before = await scene.booking(id);
        expect((await shown(id)).state).toBe(state);
        if (role !== "stranger")
          expect((await shown(id, role)).allowed.toSorted()).toEqual(Object.keys(outcomes).sort());

        const outcome = await ACTIONS[action](scene, people[role], id);
        expect(isRefusal(outcome), `${role} ${action}`).toBe(!outcomes[action]);
        if (role === "stranger") expect(outcome).toMatchObject({ refused: "not-found" });

        if (outcomes[action]) expect((await shown(id)).state).toBe(outcomes[action]);
        else expect(await scene.booking(id)).toEqual(before);
      }
    }
  },
);
