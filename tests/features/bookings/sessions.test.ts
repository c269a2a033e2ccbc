import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "~/common/time";
import { approveRequest, declineRequest } from "~/features/bookings/answer-request.server";
import { cancelSession } from "~/features/bookings/cancel-session.server";
import { loadReviews, nextSession, reportableReview } from "~/features/bookings/index.server";
import { inviteGuests } from "~/features/bookings/invite-guests.server";
import { cancelUntilAfterMove } from "~/features/bookings/lifecycle";
import { listDisputes } from "~/features/bookings/list-disputes.server";
import { listSessions } from "~/features/bookings/list-sessions.server";
import { moveSession } from "~/features/bookings/move-session.server";
import { contestNoShow, reportNoShow, ruleOnNoShow } from "~/features/bookings/no-show.server";
import { replyToReview, writeReview } from "~/features/bookings/reviews/write-review.server";
import { describeSession } from "~/features/bookings/session-details.server";
import { readSessionFilters } from "~/features/bookings/session-filters";
import { blockMember } from "~/features/visibility/block-member.server";
import { AFTER, MANUAL, march, openBookings, TEN, type Bookings } from "../../support/bookings";
import { makeMentor } from "../../support/mentors";

const REFUSED = { refused: "conflict" };

describe("time", () => {
  test("lapses a request after 48 hours, and tells the seeker", async () => {
    const scene = await openBookings(MANUAL);
    const id = await scene.book();
    const lapse = scene.clock.now + 48 * HOUR;
    expect(await scene.told(scene.mentor)).toEqual(["requested"]);

    await scene.passTo(lapse - 1);
    expect((await scene.booking(id)).state).toBe("requested");
    await scene.passTo(lapse);
    expect((await scene.booking(id)).state).toBe("expired");
    expect([await scene.told(scene.mentor), await scene.told(scene.seeker)]).toEqual([
      [],
      ["expired"],
    ]);
  });

  test("lapses a request at its start, if that is sooner", async () => {
    const scene = await openBookings(MANUAL);
    scene.clock.now = TEN - 3 * HOUR;
    expect((await scene.booking(await scene.book())).lapsesAt).toBe(TEN);
  });

  test("lapses a hold after 20 minutes, and nothing stays due", async () => {
    const scene = await openBookings({ pricePerHour: 1200_00 });
    const id = await scene.book();
    await scene.passTo(scene.clock.now + 20 * MINUTE);
    expect(await scene.booking(id)).toMatchObject({
      state: "expired",
      pricePaise: 600_00,
      duePaise: 0,
    });
  });

  test("completes a session at its end, and asks for a review", async () => {
    const scene = await openBookings();
    const id = await scene.book();
    await scene.passTo(TEN + 30 * MINUTE - 1);
    expect(await nextSession(scene.db, scene.seeker.id, scene.clock.now)).toMatchObject({
      id,
      withName: "Meera Krishnan",
    });

    await scene.passTo(TEN + 30 * MINUTE);
    expect((await scene.booking(id)).state).toBe("completed");
    expect(await scene.told(scene.seeker)).toEqual(["completed"]);
    expect(await nextSession(scene.db, scene.mentor.id, scene.clock.now)).toBeNull();
  });
});

describe("approval", () => {
  test("gives an unguessable room of its own to each session", async () => {
    const scene = await openBookings(MANUAL);
    const ids = [await scene.book(), await scene.book({ start: march(3, "10:00") })];
    expect((await scene.booking(ids[0])).meetingUrl).toBeNull();

    for (const bookingId of ids) await scene.act(scene.mentor, approveRequest, { bookingId });
    const [one, other] = await Promise.all(ids.map(scene.booking));
    expect(one.meetingUrl).toMatch(/^https:\/\/meet\.jit\.si\/.*[0-9a-f]{32}$/);
    expect(other.meetingUrl).not.toBe(one.meetingUrl);
  });

  test("refused twice declines once, and leaves nothing due", async () => {
    const scene = await openBookings({
      ...MANUAL,
      pricePerHour: 1200_00,
      bookingForm: { collectPaymentUpfront: false },
    });
    const bookingId = await scene.book();
    const decline = () =>
      scene.attempt(scene.mentor, declineRequest, { bookingId, reason: "Away" });

    expect(await Promise.all([decline(), decline()])).toMatchObject([undefined, REFUSED]);
    expect(await scene.booking(bookingId)).toMatchObject({
      state: "declined",
      duePaise: 0,
      endReason: "Away",
    });
    expect(
      (await scene.mail(scene.seeker.email)).filter(({ subject }) =>
        subject?.startsWith("Declined"),
      ),
    ).toHaveLength(1);
  });
});

describe("moving and cancelling", () => {
  const limits = { guestPermissions: { cancelLimitHours: 48, rescheduleLimitHours: 6 } };

  test("are the seeker's up to the instant of each deadline, and always the mentor's", async () => {
    const scene = await openBookings(limits);
    const bookingId = await scene.book();
    const move = { bookingId, start: march(9, "10:00") };

    scene.clock.now = TEN - 48 * HOUR + 1;
    expect(await scene.attempt(scene.seeker, cancelSession, { bookingId })).toMatchObject(REFUSED);
    scene.clock.now = TEN - 6 * HOUR + 1;
    expect(await scene.attempt(scene.seeker, moveSession, move)).toMatchObject(REFUSED);
    await scene.act(scene.mentor, moveSession, move);
    await scene.act(scene.mentor, cancelSession, { bookingId });

    const another = await scene.book({ start: march(9, "10:00") });
    scene.clock.now = march(7, "10:00");
    await scene.act(scene.seeker, cancelSession, { bookingId: another });
  });

  test("a mentor who has paused bookings can still move a session, and a seeker is told why not", async () => {
    const scene = await openBookings();
    const move = { bookingId: await scene.book(), start: march(9, "10:00") };
    await scene.configure({ paused: true });

    expect(await scene.attempt(scene.seeker, moveSession, move)).toMatchObject({
      message: expect.stringContaining("paused bookings"),
    });
    await scene.act(scene.mentor, moveSession, move);
    expect((await scene.booking(move.bookingId)).startsAt).toBe(move.start);
  });

  test("notify the other party only", async () => {
    const scene = await openBookings();
    const bookingId = await scene.book();
    await scene.act(scene.mentor, moveSession, { bookingId, start: march(3, "10:00") });
    await scene.act(scene.seeker, cancelSession, { bookingId });

    expect(await scene.told(scene.seeker)).toEqual(["moved"]);
    expect(await scene.told(scene.mentor)).toEqual(["user_booked", "user_cancelled"]);
  });

  test("a move keeps its price and length after the rate doubles", async () => {
    const scene = await openBookings({
      pricePerHour: 1200_00,
      bookingForm: { collectPaymentUpfront: false },
    });
    const bookingId = await scene.book();
    await scene.configure({ pricePerHour: 2400_00, durations: [60] });
    await scene.act(scene.seeker, moveSession, { bookingId, start: march(2, "10:15") });

    expect(await scene.booking(bookingId)).toMatchObject({
      pricePaise: 600_00,
      duePaise: 600_00,
      endsAt: march(2, "10:45"),
    });
  });

  test("a move frees the old slot and cannot take an occupied one", async () => {
    const scene = await openBookings();
    const other = await scene.member("B");
    const bookingId = await scene.book();
    await scene.book({ start: march(3, "10:00") }, other);

    expect(
      await scene.attempt(scene.seeker, moveSession, { bookingId, start: march(3, "10:30") }),
    ).toMatchObject({ field: "start" });
    await scene.act(scene.seeker, moveSession, { bookingId, start: march(4, "10:00") });
    await scene.book({}, other);
  });

  test("a move never restores a right to cancel that had run out", async () => {
    const scene = await openBookings(limits);
    const bookingId = await scene.book();
    scene.clock.now = TEN - DAY;
    await scene.act(scene.seeker, moveSession, { bookingId, start: march(20, "10:00") });
    expect(await scene.attempt(scene.seeker, cancelSession, { bookingId })).toMatchObject(REFUSED);
  });

  test("no run of moves restores it, or lets it outlast the start", async () => {
    const scene = await openBookings(limits);
    const first = await scene.booking(await scene.book());
    const hours = fc.integer({ min: 1, max: 200 });
    const moves = fc.array(
      fc.record({
        wait: hours,
        ahead: hours,
        by: fc.constantFrom("mentor" as const, "seeker" as const),
      }),
    );

    fc.assert(
      fc.property(moves, (steps) => {
        let [booking, now] = [first, scene.clock.now];
        for (const { wait, ahead, by } of steps) {
          now += wait * HOUR;
          const startsAt = now + ahead * HOUR;
          const cancelUntil = cancelUntilAfterMove(booking, { startsAt, by, now }) as number;

          if ((booking.cancelUntil as number) < now) expect(cancelUntil).toBeLessThan(now);
          expect(cancelUntil).toBeLessThanOrEqual(startsAt);
          booking = { ...booking, startsAt, cancelUntil };
        }
      }),
    );
  });
});

test("guests added later count towards the five, and only the new ones get mail", async () => {
  const scene = await openBookings();
  const bookingId = await scene.book({ guests: "a@x.test b@x.test c@x.test d@x.test" });
  expect(
    await scene.attempt(scene.seeker, inviteGuests, { bookingId, guests: "e@x.test f@x.test" }),
  ).toMatchObject({ field: "guests" });

  await scene.act(scene.seeker, inviteGuests, { bookingId, guests: "a@x.test e@x.test" });
  expect([(await scene.mail("a@x.test")).length, (await scene.mail("e@x.test")).length]).toEqual([
    1, 1,
  ]);
});

test("a seeker is shown the number of the mentor's guests, and not their addresses", async () => {
  const scene = await openBookings();
  const bookingId = await scene.book({ guests: "friend@x.test" });
  await scene.act(scene.mentor, inviteGuests, { bookingId, guests: "cohost@x.test" });
  const booking = await scene.booking(bookingId);

  const seekers = describeSession(scene.services, { booking, role: "seeker" });
  expect(seekers).toMatchObject({ guests: ["friend@x.test"], hiddenGuestCount: 1 });
  expect(JSON.stringify(seekers)).not.toContain("cohost");
  expect(describeSession(scene.services, { booking, role: "mentor" }).guests).toHaveLength(2);
  expect(await scene.mail("cohost@x.test")).toHaveLength(1);
});

test("a no-show report takes back the request for a review", async () => {
  const scene = await openBookings();
  const bookingId = await scene.book();
  await scene.passTo(AFTER);
  await scene.act(scene.mentor, reportNoShow, { bookingId, account: "I waited." });
  expect(await scene.told(scene.seeker)).toEqual(["no_show"]);
});

describe("a contested no-show", () => {
  async function reported() {
    const scene = await openBookings();
    const admin = await scene.member("Admin", { role: "admin" });
    const bookingId = await scene.book();
    await scene.passTo(AFTER);
    await scene.act(scene.mentor, reportNoShow, { bookingId, account: "Waited" });
    return {
      ...scene,
      admin,
      bookingId,
      contest: () => scene.attempt(scene.seeker, contestNoShow, { bookingId, account: "I came" }),
    };
  }

  test.each([
    ["upheld", "no-show"],
    ["overturned", "completed"],
  ] as const)("is %s by an admin, once", async (ruling, state) => {
    const { bookingId, admin, ...scene } = await reported();
    expect(await listDisputes(scene.db)).toEqual([]);
    await scene.contest();
    expect(await listDisputes(scene.db)).toMatchObject([
      {
        sides: [
          { role: "mentor", statement: "Waited" },
          { role: "seeker", statement: "I came" },
        ],
      },
    ]);
    expect(await scene.told(admin)).toHaveLength(1);

    expect(await scene.attempt(scene.mentor, ruleOnNoShow, { bookingId, ruling })).toMatchObject({
      refused: "forbidden",
    });
    await scene.act(admin, ruleOnNoShow, { bookingId, ruling });
    expect((await scene.booking(bookingId)).state).toBe(state);

    expect(await scene.attempt(admin, ruleOnNoShow, { bookingId, ruling })).toMatchObject(REFUSED);
    expect(await scene.contest()).toMatchObject(REFUSED);
    expect(
      await scene.attempt(scene.mentor, reportNoShow, { bookingId, account: "Again" }),
    ).toMatchObject(REFUSED);
  });

  test("must be contested within seven days", async () => {
    const scene = await reported();
    scene.clock.now += 7 * DAY + 1;
    expect(await scene.contest()).toMatchObject(REFUSED);
  });
});

test("reviews give the real breakdown and the directory's rating, and hide blocked authors", async () => {
  const scene = await openBookings();
  const { db, mentor, seeker } = scene;
  const ids = [];
  for (const day of [2, 3, 4, 5]) ids.push(await scene.book({ start: march(day, "10:00") }));
  scene.clock.now = march(6, "10:00");

  for (const [index, rating] of [5, 5, 4].entries())
    await scene.act(seeker, writeReview, {
      bookingId: ids[index],
      rating,
      comment: `No. ${index}`,
    });
  await scene.act(mentor, replyToReview, { bookingId: ids[2], reply: "Thanks" });
  const seenBy = (id: number, paging = {}) =>
    loadReviews(db, id, mentor.id, scene.clock.now, paging);

  const reviews = await seenBy(seeker.id, { most: 2 });
  expect(reviews.breakdown.map(({ count }) => count)).toEqual([2, 1, 0, 0, 0]);
  expect(reviews).toMatchObject({
    count: 3,
    stars: 14,
    reviewableId: ids[3],
    items: [{ comment: "No. 2", reply: "Thanks" }, { comment: "No. 1" }],
  });
  expect(await seenBy(seeker.id, { before: reviews.items[1].id })).toMatchObject({
    items: [{ comment: "No. 0" }],
    nextHref: null,
  });
  expect(await db.selectFrom("mentors").select(["rating", "review_count"]).execute()).toEqual([
    { rating: 466, review_count: 3 },
  ]);
  expect((await seenBy(0)).items[0]).toMatchObject({
    name: "Asha",
    authorId: null,
    avatarId: null,
  });

  const reader = await scene.member("Reader");
  const reportable = () => reportableReview(scene.services, reader, reviews.items[0].id);
  expect(await reportable()).toEqual({ authorId: seeker.id, text: "No. 2" });
  await scene.act(reader, blockMember, { memberId: seeker.id });
  expect(await reportable()).toBeUndefined();
  expect((await seenBy(reader.id)).items).toEqual([]);
});

describe("the list of sessions", () => {
  async function listed(scene: Bookings, query: string, viewer = scene.seeker) {
    const filters = readSessionFilters(new URLSearchParams(query));
    const ids = [];
    let after: string | null = null;
    do {
      const page = await listSessions(scene.db, viewer, filters, { now: scene.clock.now, after });
      ids.push(...page.items.map(({ id }) => id));
      after = page.next;
    } while (after);
    return ids;
  }

  test("filters by status, side and dates in the viewer's zone, with no job run", async () => {
    const scene = await openBookings();
    await makeMentor(scene.services, scene.seeker, MANUAL);
    const attended = await scene.book();
    const lapsed = await scene.book(
      { mentorId: scene.seeker.id, start: march(8, "10:00") },
      scene.mentor,
    );
    const seeking = await scene.book({ start: march(7, "09:00") });
    scene.clock.now = AFTER;
    const providing = await scene.book(
      { mentorId: scene.seeker.id, start: march(6, "10:00") },
      scene.mentor,
    );

    expect(await listed(scene, "")).toEqual([providing, seeking]);
    expect(await listed(scene, "status=nonsense&type=seeking")).toEqual([seeking]);
    expect(await listed(scene, "type=providing")).toEqual([providing]);
    expect(await listed(scene, "status=attended&status=cancelled")).toEqual([lapsed, attended]);
    expect(await listed(scene, "from=2027-03-07&to=2027-03-07")).toEqual([seeking]);
    expect(
      await listed(scene, "from=2027-03-06&to=2027-03-06", {
        ...scene.seeker,
        timeZone: "America/New_York",
      }),
    ).toEqual([seeking]);
    expect(await listed(scene, "status=attended", await scene.member("Stranger"))).toEqual([]);
  });

  test("pages with no repeat or gap, even where sessions share a start", async () => {
    const scene = await openBookings({}, { RATE_LIMIT_SCALE: "10" });
    const [cancelled, upcoming] = [[] as number[], [] as number[]];
    for (let index = 0; index < 20; index++) {
      cancelled.unshift(await scene.book());
      await scene.act(scene.seeker, cancelSession, { bookingId: cancelled[0] });
      upcoming.push(await scene.book({ start: march(3 + index, "10:00") }));
    }
    expect(await listed(scene, "status=cancelled")).toEqual(cancelled);
    expect(await listed(scene, "")).toEqual(upcoming);
  });
});
