import { expect, test } from "vitest";
import { loadAbout, saveAbout } from "~/features/mentoring/about.server";
import { DEFAULT_CONFIGURATION } from "~/features/mentoring/configuration";
import { revisionOf } from "~/features/mentoring/editing/edit-mentor.server";
import {
  saveBookingForm,
  saveConfirmation,
  savePermissions,
  saveService,
  saveWindow,
  setPaused,
} from "~/features/mentoring/editing/save-section.server";
import { setUpMentor } from "~/features/mentoring/editing/set-up-mentor.server";
import { askedQuestions, findMentor, priceFor } from "~/features/mentoring/index.server";
import { TEN } from "../../support/bookings";
import { openProduct } from "../../support/product";
import { openMentor } from "./scene";

const QUICK_START = {
  price: "₹1,200",
  durations: [60, 15, 15],
  hours: [{ days: [2], from: "09:00", to: "10:00" }],
};
const WINDOW = {
  maxAdvanceDays: "30",
  minAdvanceHours: "2",
  bufferMinutes: "15",
  maxBookingsPerDay: "10",
};

test("a session's price is rounded once, to the rupee", () => {
  expect([15, 30, 45, 60].map((minutes) => priceFor(999_00, minutes))).toEqual([
    250_00, 500_00, 749_00, 999_00,
  ]);
});

test("the quick start makes a mentor with every default, once", async () => {
  const { member, act, attempt, db } = await openProduct();
  const meera = await member("Meera");

  await act(meera, setUpMentor, QUICK_START);
  await act(meera, setUpMentor, QUICK_START);
  expect(await attempt(meera, setUpMentor, { ...QUICK_START, price: "5" })).toMatchObject({
    refused: "conflict",
  });

  expect(await findMentor(db, meera.id)).toMatchObject({
    ...DEFAULT_CONFIGURATION,
    durations: [15, 60],
  });
  expect(await db.selectFrom("availability_rules").select("id").execute()).toHaveLength(1);
});

test.each([
  [{ durations: [] }, "Please configure at least one allowed duration before saving."],
  [{ durations: [20] }, "Sessions last 15, 30, 45 or 60 minutes"],
  [
    { hours: [{ days: [], from: "09:00", to: "10:00" }] },
    "Please add at least one time slot before saving.",
  ],
  [{ hours: [{ days: [1], from: "10:00", to: "10:00" }] }, "End time must be after start time."],
  [{ hours: [{ days: [1], from: "09:10", to: "10:00" }] }, "Choose a time on the quarter hour"],
  [{ price: "-5" }, "Enter the price in whole rupees, from 0 to ₹1,00,000"],
  [{ price: "99.50" }, "Enter the price in whole rupees, from 0 to ₹1,00,000"],
])("the quick start refuses %j", async (change, message) => {
  const { member, attempt } = await openProduct();
  expect(
    await attempt(await member("Meera"), setUpMentor, { ...QUICK_START, ...change }),
  ).toMatchObject({ message });
});

test("only adults can mentor, and a member of unknown age is asked", async () => {
  const { member, attempt } = await openProduct();
  expect(await attempt(await member("Teen", { age: 17 }), setUpMentor, QUICK_START)).toMatchObject({
    refused: "forbidden",
  });
  expect(
    await attempt(await member("Shy", { age: undefined }), setUpMentor, QUICK_START),
  ).toMatchObject({ refused: "age-unknown" });
  expect(
    await attempt(await member("Adult", { age: 18 }), setUpMentor, QUICK_START),
  ).toBeUndefined();
});

test("the scheduling window keeps to its ranges, and must leave room for a slot", async () => {
  const { act, attempt, mentor, stored } = await openMentor();

  for (const wrong of [
    { maxAdvanceDays: "366" },
    { maxAdvanceDays: "0" },
    { minAdvanceHours: "73" },
    { bufferMinutes: "7" },
    { bufferMinutes: "65" },
    { maxBookingsPerDay: "many" },
    { minAdvanceHours: "49", maxAdvanceDays: "2" },
  ]) {
    expect(await attempt(mentor, saveWindow, { ...WINDOW, ...wrong })).toMatchObject({
      field: Object.keys(wrong)[0],
    });
  }

  await act(mentor, saveWindow, {});
  expect((await stored()).schedulingWindow).toEqual({
    maxAdvanceDays: 1,
    minAdvanceHours: 0,
    bufferMinutes: 0,
    maxBookingsPerDay: 1,
  });
});

test("a second tab gets a conflict over the same section, but not over another", async () => {
  const { act, attempt, mentor, stored, page } = await openMentor();
  const { revision } = await page("edit=service");
  const windowTab = await page("edit=window");

  await act(mentor, saveService, { price: "500", durations: [30], revision });
  await act(mentor, saveService, { price: "500", durations: [30], revision });
  expect(
    await attempt(mentor, saveService, { price: "900", durations: [30], revision }),
  ).toMatchObject({ refused: "conflict" });
  await act(mentor, saveWindow, { ...WINDOW, maxAdvanceDays: "7", revision: windowTab.revision });

  expect(await stored()).toMatchObject({
    pricePerHour: 500_00,
    schedulingWindow: { maxAdvanceDays: 7 },
  });
});

test("questions are tidied, keep their ids when moved, and are asked only when enabled", async () => {
  const { act, attempt, mentor, stored } = await openMentor();
  await act(mentor, saveBookingForm, {
    questions: [
      { label: "  " },
      {
        label: " Your  niche ",
        type: "select",
        enabled: true,
        options: "Food\r\n\r\n Travel \r\nFood",
      },
      { label: "TOPIC", enabled: true },
      { label: "Switched off" },
      { label: "Phone", type: "tel", enabled: true, options: "left over" },
    ],
  });

  expect(askedQuestions((await stored()).bookingForm)).toEqual([
    {
      id: expect.any(String),
      label: "Your niche",
      type: "select",
      required: false,
      enabled: true,
      options: ["Food", "Travel"],
    },
    { id: "phone", label: "Phone", type: "tel", required: false, enabled: true, options: [] },
  ]);
  expect(
    await attempt(mentor, saveBookingForm, {
      questions: [{ label: "Pick", type: "radio", options: "One" }],
    }),
  ).toMatchObject({ field: "questions.0.options" });
  expect(
    await attempt(mentor, saveBookingForm, { questions: [{ label: "Why" }, { label: "why" }] }),
  ).toMatchObject({ field: "questions.1.label" });
});

test("reminders are kept once each, and there is always one", async () => {
  const { act, attempt, mentor, stored } = await openMentor();
  await act(mentor, saveConfirmation, { approval: "manual", reminderTiming: [1, 168, 1] });
  expect((await stored()).bookingConfirmation).toMatchObject({
    requireApproval: true,
    reminderTiming: [168, 1],
  });

  for (const reminderTiming of [[], [5]]) {
    expect(
      await attempt(mentor, saveConfirmation, { approval: "auto", reminderTiming }),
    ).toMatchObject({ refused: "invalid" });
  }
});

test("new prices, terms and a pause leave a booking as it was", async () => {
  const { act, mentor, book, tryBook, booking, starts } = await openMentor();
  const id = await book();
  const before = await booking(id);

  await act(mentor, saveService, { price: "2k", durations: [60] });
  await act(mentor, savePermissions, {});
  await act(mentor, setPaused, { bookings: "paused" });

  expect(await booking(id)).toEqual(before);
  expect(await starts()).toEqual([]);
  expect(await tryBook({ start: TEN + 3 * 3600_000, duration: 60 })).toHaveProperty("refused");

  await act(mentor, setPaused, { bookings: "open" });
  expect(await starts()).not.toEqual([]);
});

test("About takes 150 characters as a reader counts them, and notices another tab", async () => {
  const { act, attempt, mentor, db } = await openMentor();
  const revision = revisionOf(await loadAbout(db, mentor.id));

  expect(await attempt(mentor, saveAbout, { about: "कि".repeat(151) })).toMatchObject({
    field: "about",
  });
  await act(mentor, saveAbout, { about: "कि".repeat(150), highlight3: "Two\nlines", revision });
  expect(await attempt(mentor, saveAbout, { about: "Other", revision })).toMatchObject({
    refused: "conflict",
  });
  expect(await loadAbout(db, mentor.id)).toEqual({
    about: "कि".repeat(150),
    highlights: ["Two lines"],
  });
});
