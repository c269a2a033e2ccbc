import { expect, test } from "vitest";
import { loadBookingPage } from "~/features/bookings/booking-page.server";
import { march, openBookings, TEN, type Bookings } from "../../support/bookings";
import { makeMentor } from "../../support/mentors";

async function slots({ services, mentor, seeker }: Bookings, query = "") {
  return (
    await loadBookingPage({ services, viewer: seeker }, mentor.id, new URLSearchParams(query))
  )?.slots;
}

test("the page opens on the earliest free date and the shortest session, even in a later month", async () => {
  const mondays = [{ days: [1], from: 9 * 60, to: 10 * 60 }];
  const scene = await openBookings({ durations: [30, 60], hours: mondays });

  expect(await slots(scene)).toMatchObject({
    month: "2027-03",
    date: "2027-03-01",
    minutes: 30,
    freeDates: ["2027-03-01", "2027-03-08", "2027-03-15", "2027-03-22"],
    starts: ["09:00", "09:15", "09:30"].map((time) => march(1, time)),
  });
  expect(await slots(scene, "month=2027-02")).toMatchObject({
    month: "2027-02",
    date: null,
    starts: [],
  });
  expect(await slots(scene, "slot=2027-03-02")).toMatchObject({ date: "2027-03-02", starts: [] });
});

test("2 March 09:00 is on 1 March in the calendar of a viewer in New York", async () => {
  const scene = await openBookings({ hours: [{ days: [2], from: 9 * 60, to: 9 * 60 + 15 }] });
  expect(await slots(scene, "tz=America/New_York")).toMatchObject({
    date: "2027-03-01",
    starts: [march(2, "09:00")],
  });
});

test("a link's slot is preselected while it is free, and replaced by the nearest once it is not", async () => {
  const scene = await openBookings();
  const query = `start=${TEN}&duration=30`;
  expect(await slots(scene, query)).toMatchObject({
    date: "2027-03-02",
    start: TEN,
    nearest: null,
  });

  await scene.book({}, await scene.member("Rival"));
  expect(await slots(scene, query)).toMatchObject({
    start: null,
    nearest: expect.arrayContaining([march(2, "10:45")]),
  });
});

test("times at which the seeker has another session are not offered", async () => {
  const scene = await openBookings();
  const second = await scene.member("Second Mentor");
  await makeMentor(scene.services, second);
  await scene.book({ mentorId: second.id });

  const starts = (await slots(scene, "slot=2027-03-02"))?.starts;
  expect(starts?.slice(3, 5)).toEqual([march(2, "09:45"), march(2, "10:30")]);
});
