import { describe, expect, test } from "vitest";
import { MINUTE } from "~/common/time";
import { bookSession, previewBooking } from "~/features/bookings/book-session.server";
import { cancelSession } from "~/features/bookings/cancel-session.server";
import { nearestStarts } from "~/features/bookings/conflicts.server";
import { areBookingPartners } from "~/features/bookings/index.server";
import { findMentor, type Mentor } from "~/features/mentoring/index.server";
import type { Question } from "~/features/mentoring/schema";
import { blockMember } from "~/features/visibility/block-member.server";
import { isRefusal } from "~/platform/refusal.server";
import { bookingRequest, MANUAL, march, openBookings, TEN } from "../../support/bookings";
import { makeMentor } from "../../support/mentors";

const TAKEN = { refused: "conflict", field: "start" };
const PAID = { pricePerHour: 1200_00 };

describe("a slot", () => {
  test("goes to one of three seekers who ask at once", async () => {
    const scene = await openBookings(PAID);
    const seekers = await Promise.all(["A", "B", "C"].map((name) => scene.member(name)));
    const outcomes = await Promise.all(seekers.map((seeker) => scene.tryBook({}, seeker)));

    expect(outcomes.filter(isRefusal)).toMatchObject([TAKEN, TAKEN]);
    expect(await scene.db.selectFrom("bookings").select(["state", "due_paise"]).execute()).toEqual([
      { state: "held", due_paise: 600_00 },
    ]);
  });

  test("is taken by a request that awaits approval", async () => {
    const scene = await openBookings(MANUAL);
    await scene.book({ duration: 60 });
    expect(
      await scene.tryBook({ start: march(2, "10:30") }, await scene.member("B")),
    ).toMatchObject(TAKEN);
  });

  test("is free when its hold ends, even if no job has run", async () => {
    const scene = await openBookings(PAID);
    const other = await scene.member("B");
    const abandoned = await scene.book();

    scene.clock.now += 20 * MINUTE - 1;
    expect(await scene.tryBook({}, other)).toMatchObject(TAKEN);
    scene.clock.now += 1;
    await scene.book({}, other);
    expect((await scene.booking(abandoned)).state).toBe("held");
  });

  test.each([
    ["off the 15-minute grid", TEN + 5 * MINUTE],
    ["outside the mentor's hours", march(2, "20:00")],
    ["in the past", Date.parse("2027-02-20T05:00:00Z")],
    ["beyond the mentor's window", march(30, "10:00")],
  ])("%s is refused", async (_, start) => {
    expect(await (await openBookings()).tryBook({ start })).toMatchObject(TAKEN);
  });

  test("that was lost is replaced by the nearest free ones", async () => {
    const scene = await openBookings();
    await scene.book();
    const mentor = (await findMentor(scene.db, scene.mentor.id)) as Mentor;
    const search = { mentor, seekerId: 0, minutes: 30, now: scene.clock.now };

    expect(await nearestStarts(scene.db, search, TEN)).toEqual(
      ["09:00", "09:15", "10:45", "11:00"].map((time) => march(2, time)),
    );
  });
});

describe("a seeker", () => {
  test("who submits the same form twice makes one booking", async () => {
    const scene = await openBookings();
    const [one, other] = await Promise.all([
      scene.book({ submissionKey: "same" }),
      scene.book({ submissionKey: "same" }),
    ]);
    expect(other).toBe(one);
    expect(await scene.mail(scene.mentor.email)).toHaveLength(1);
  });

  test("must be known to be 18", async () => {
    const scene = await openBookings();
    const asAged = async (age?: number) => scene.tryBook({}, await scene.member("B", { age }));

    expect(await asAged(17)).toMatchObject({
      refused: "forbidden",
      message: "Mentoring is for members aged 18 or more.",
    });
    expect(await asAged(undefined)).toMatchObject({ refused: "age-unknown" });
    expect(await asAged(18)).toHaveProperty("id");
  });

  test("needs a confirmed address only where the site sends mail", async () => {
    for (const [settings, isRefused] of [
      [{}, false],
      [{ SMTP_URL: "smtp://mail.invalid" }, true],
    ] as const) {
      const scene = await openBookings({}, settings);
      expect(isRefusal(await scene.tryBook({}, await scene.member("B", { verified: false })))).toBe(
        isRefused,
      );
    }
  });

  test("cannot book themselves, someone who is no mentor, or a paused mentor", async () => {
    const scene = await openBookings();
    expect(await scene.tryBook({}, scene.mentor)).toMatchObject({ refused: "forbidden" });
    expect(await scene.tryBook({ mentorId: (await scene.member("B")).id })).toMatchObject({
      refused: "not-found",
    });
    await scene.configure({ paused: true });
    expect(await scene.tryBook()).toMatchObject(TAKEN);
  });

  test("cannot overlap their own sessions, on either side", async () => {
    const scene = await openBookings();
    const second = await scene.member("Second Mentor");
    await makeMentor(scene.services, second);
    await scene.book();

    const overlapping = { mentorId: second.id, start: march(2, "10:15") };
    const clash = { message: expect.stringContaining("You already have a session") };
    expect(await scene.tryBook(overlapping)).toMatchObject(clash);
    expect(await scene.tryBook(overlapping, scene.mentor)).toMatchObject(clash);
    await scene.book({ mentorId: second.id, start: march(2, "10:30") });
  });

  test("has at most three unpaid bookings, and free ones do not count", async () => {
    const scene = await openBookings(PAID);
    const ids = [];
    for (const day of [2, 3, 4]) ids.push(await scene.book({ start: march(day, "10:00") }));

    const fourth = { start: march(5, "10:00") };
    expect(await scene.tryBook(fourth)).toMatchObject({
      message: expect.stringContaining("3 unpaid"),
    });
    await scene.act(scene.seeker, cancelSession, { bookingId: ids[0] });
    await scene.book(fourth);

    await scene.configure({ pricePerHour: 0 });
    await scene.book({ start: march(6, "10:00") });
  });
});

describe("the price and terms", () => {
  test.each([
    [0, true, false, "confirmed", 0],
    [0, true, true, "requested", 0],
    [999_00, true, false, "held", 250_00],
    [999_00, true, true, "held", 250_00],
    [999_00, false, false, "confirmed", 250_00],
    [999_00, false, true, "requested", 250_00],
  ])(
    "%i paise an hour, upfront %s, approval %s: %s with %i due",
    async (pricePerHour, collectPaymentUpfront, requireApproval, state, duePaise) => {
      const scene = await openBookings({
        pricePerHour,
        bookingForm: { collectPaymentUpfront },
        bookingConfirmation: { requireApproval },
      });
      expect(await scene.booking(await scene.book({ duration: 15 }))).toMatchObject({
        state,
        duePaise,
      });
    },
  );

  test("must be the ones that the review showed", async () => {
    const scene = await openBookings();
    const request = bookingRequest(scene.mentor, scene.seeker);
    const { quote } = await scene.act(scene.seeker, previewBooking, request);

    await scene.configure({ guestPermissions: { canCancel: false } });
    expect(await scene.attempt(scene.seeker, bookSession, { ...request, quote })).toMatchObject({
      refused: "conflict",
    });
    await scene.configure({ guestPermissions: { canCancel: true } });
    await scene.act(scene.seeker, bookSession, { ...request, quote });
  });

  test("stay on a booking when the mentor changes theirs", async () => {
    const scene = await openBookings();
    const bookingId = await scene.book();
    const before = await scene.booking(bookingId);

    await scene.configure({ ...PAID, hours: [], guestPermissions: { canCancel: false } });
    expect(await scene.booking(bookingId)).toEqual(before);
    await scene.act(scene.seeker, cancelSession, { bookingId });
  });

  test("cover only the lengths on sale", async () => {
    const scene = await openBookings({ durations: [60] });
    expect(await scene.tryBook({ duration: 30 })).toMatchObject({ refused: "invalid" });
  });
});

describe("the mentor's questions", () => {
  const ask = (id: string, type: Question["type"], more: Partial<Question> = {}) => ({
    id,
    label: id,
    type,
    required: false,
    enabled: true,
    options: [],
    ...more,
  });
  const questions = [
    ask("goal", "text", { required: true }),
    ask("level", "select", { options: ["New", "Old"] }),
    ask("apps", "checkbox", { options: ["Instagram", "YouTube", "Moj"] }),
    ask("agree", "checkbox"),
    ask("manager", "email"),
    ask("phone", "tel"),
    ask("off", "text", { required: true, enabled: false }),
    ask("topic", "text", { required: true }),
  ];

  test("are stored with their wording, and nothing else is", async () => {
    const scene = await openBookings({ bookingForm: { questions } });
    const answers = {
      goal: "  Grow\n",
      apps: ["Moj", "Instagram"],
      agree: "on",
      manager: " Raj@Example.TEST",
      phone: "+91 98765 43210",
      off: "x",
      extra: "x",
    };

    expect((await scene.booking(await scene.book({ answers }))).answers).toEqual([
      { question: "goal", answer: "Grow" },
      { question: "apps", answer: "Instagram, Moj" },
      { question: "agree", answer: "Yes" },
      { question: "manager", answer: "raj@example.test" },
      { question: "phone", answer: "+91 98765 43210" },
    ]);
  });

  test.each([
    ["goal", " "],
    ["goal", "x".repeat(201)],
    ["goal", ["one", "two"]],
    ["level", "Middle"],
    ["apps", ["Instagram", "Orkut"]],
    ["manager", "raj"],
    ["phone", "call me"],
    ["phone", "12345 678"],
  ])("refuse a wrong %s at its field", async (id, answer) => {
    const scene = await openBookings({ bookingForm: { questions } });
    expect(await scene.tryBook({ answers: { goal: "Grow", [id]: answer } })).toMatchObject({
      refused: "invalid",
      field: `answers.${id}`,
    });
  });
});

describe("guests", () => {
  test("are read as people paste them", async () => {
    const scene = await openBookings();
    const id = await scene.book({
      guests: "Raj Mehta <Raj@example.test>; b@example.test,\nraj@example.test c@example.test",
    });
    expect((await scene.booking(id)).guests).toEqual([
      "b@example.test",
      "c@example.test",
      "raj@example.test",
    ]);
  });

  test.each([
    "a@example.test Raj Mehta <raj@example.test>",
    '"Mehta, Raj" <raj@example.test>, a@example.test',
    '"a@example.test" <a@example.test> Raj<raj@example.test>',
    "a@example.test <a@example.test>; <raj@example.test>",
  ])("are found among names in %s", async (guests) => {
    const scene = await openBookings();
    const booking = await scene.booking(await scene.book({ guests }));
    expect(booking.guests).toEqual(["a@example.test", "raj@example.test"]);
  });

  test("must be addresses, at most five, and allowed", async () => {
    const scene = await openBookings();
    expect(await scene.tryBook({ guests: "raj" })).toMatchObject({
      message: "raj is not an email address",
    });
    expect(
      await scene.tryBook({ guests: [..."abcdef"].map((name) => `${name}@example.test`).join() }),
    ).toMatchObject({ message: "Invite at most 5 guests" });

    await scene.configure({ guestPermissions: { canInviteOthers: false } });
    expect(await scene.tryBook({ guests: "a@example.test" })).toMatchObject({
      refused: "forbidden",
    });
  });
});

test.each(["mentor", "seeker"] as const)(
  "a block by the %s cancels future sessions as theirs, and stops new ones",
  async (role) => {
    const scene = await openBookings({ guestPermissions: { canCancel: false } });
    const other = role === "mentor" ? scene.seeker : scene.mentor;
    const [past, future] = [await scene.book(), await scene.book({ start: march(9, "10:00") })];
    await scene.passTo(march(3, "10:00"));

    await scene.act(scene[role], blockMember, { memberId: other.id });
    expect(await scene.booking(past)).toMatchObject({ state: "completed" });
    expect(await scene.booking(future)).toMatchObject({
      state: "cancelled",
      endedBy: role,
      endReason: null,
    });
    expect(await scene.told(other)).toContain(role === "mentor" ? "cancelled" : "user_cancelled");
    expect(await scene.tryBook({ start: march(10, "10:00") })).toMatchObject({
      refused: "not-found",
    });
  },
);

test("a hold does not make two members booking partners, and a session does", async () => {
  const scene = await openBookings(PAID);
  const partners = () => areBookingPartners(scene.db, scene.seeker.id, scene.mentor.id);
  await scene.book();
  expect(await partners()).toBe(false);

  await scene.configure({ pricePerHour: 0 });
  await scene.book({ start: march(3, "10:00") });
  expect(await partners()).toBe(true);
});
