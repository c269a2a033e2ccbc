import { afterAll, describe, expect, test } from "vitest";
import { DAY, HOUR, localDate, MINUTE } from "~/common/time";
import { replaceCalendarFeed } from "~/features/bookings/calendar/feed.server";
import { calendarFeedUrl } from "~/features/bookings/index.server";
import { bookingPath } from "~/features/mentoring/paths";
import { succeed } from "~/platform/operation.server";
import { bookingRequest, eventsIn } from "../../support/bookings";
import { makeMentor, type MentorDetails } from "../../support/mentors";
import { startSite } from "../../support/site";

const site = await startSite();
afterAll(site.close);

const DATE = localDate(Date.now() + 5 * DAY, "Asia/Kolkata");
const NINE = Date.parse(`${DATE}T09:00:00+05:30`);

async function newMentor(details?: MentorDetails) {
  const mentor = await site.member("Meera Krishnan");
  await makeMentor(site.services, mentor, details);
  return mentor;
}

async function newSeeker(mentor: { id: number }, details?: Parameters<typeof site.member>[1]) {
  const seeker = await site.member("Asha Rao", details);
  const client = await site.client(seeker);
  await client.csrf();

  const post = (fields = {}) =>
    client.post(bookingPath(mentor.id), {
      ...(bookingRequest(mentor, seeker, { start: NINE }) as Record<string, never>),
      step: "confirm",
      ...fields,
    });
  const book = async (fields = {}) =>
    ((await post(fields)).headers.get("Location") ?? "").replace("/booked", "");
  return { seeker, client, post, book };
}

test("fifty simultaneous requests of mixed lengths leave no overlap, and each refusal has a cause", async () => {
  const buffer = 15 * MINUTE;
  const mentor = await newMentor({ schedulingWindow: { maxBookingsPerDay: 50 } });
  const seekers = await Promise.all(Array.from({ length: 50 }, () => newSeeker(mentor)));

  const answers = await Promise.all(
    seekers.map(async ({ post }, index) => {
      const [start, duration] = [NINE + ((index * 7) % 17) * 15 * MINUTE, 15 * (1 + (index % 4))];
      return {
        start,
        end: start + duration * MINUTE,
        status: (await post({ start, duration })).status,
      };
    }),
  );
  const stored = await site.db
    .selectFrom("bookings")
    .select(["starts_at as start", "ends_at as end"])
    .where("mentor_id", "=", mentor.id)
    .execute();
  const collisions = ({ start, end }: (typeof stored)[number]) =>
    stored.filter((other) => start < other.end + buffer && other.start < end + buffer).length;

  expect(stored.length).toBeGreaterThan(1);
  expect(stored.map(collisions)).toEqual(stored.map(() => 1));
  expect(answers.filter(({ status }) => status === 302)).toHaveLength(stored.length);

  const refused = answers.filter(({ status }) => status === 409);
  expect(refused).toHaveLength(50 - stored.length);
  expect(refused.map(collisions)).not.toContain(0);
});

describe("the booking page", () => {
  test("says 22:30 of the day before, in the calendar and the confirmation, at ten and a half hours behind", async () => {
    const mentor = await newMentor();
    const { client, post, book } = await newSeeker(mentor);
    // Panama keeps New York's winter time all year, so the test does not depend on the season.
    const timeZone = "America/Panama";
    const eve = new Date(NINE).toLocaleDateString("en-GB", {
      timeZone,
      day: "numeric",
      month: "long",
      year: "numeric",
    });

    const path = bookingPath(mentor.id, { start: NINE, duration: 30, timeZone });
    const review = await client.post(path, {
      ...(bookingRequest(mentor, { name: "A", email: "a@x.test" } as never, {
        start: NINE,
      }) as Record<string, never>),
      timeZone,
    });
    const pages = [
      await client.text(path),
      await review.text(),
      await client.text(`${await book({ timeZone })}/booked`),
    ];

    for (const page of pages)
      for (const words of [eve, "10:30 pm - 11:00 pm", "Panama time (GMT -05:00)"])
        expect(page).toContain(words);
    expect(pages[0]).toMatch(new RegExp(`checked="" value="${NINE}"`));
    expect(pages[1]).toContain("Confirm Your Booking");
    expect((await post()).status).toBe(409);
  });

  test("carries a start from another date through the review", async () => {
    const mentor = await newMentor();
    const { post } = await newSeeker(mentor);
    expect(await (await post({ step: "" })).text()).toContain(
      `name="start" checked="" value="${NINE}"`,
    );
  });

  test("stops offering the nearest starts to a link's lost slot once another is chosen", async () => {
    const mentor = await newMentor();
    const { seeker, client } = await newSeeker(mentor);
    const path = bookingPath(mentor.id, { start: NINE - 3 * HOUR, duration: 30 });
    expect(await client.text(path)).toContain("That time is not available");

    const request = bookingRequest(mentor, seeker, { start: NINE }) as Record<string, never>;
    const page = await (await client.post(path, { ...request, step: "edit" })).text();
    expect(page).toContain(`checked="" value="${NINE}"`);
    expect(page).not.toContain("That time is not available");
  });

  test("takes no price, seeker or end time from the browser", async () => {
    const mentor = await newMentor({ pricePerHour: 1200_00 });
    const { seeker, client, book } = await newSeeker(mentor);
    const path = await book({ price: 0, pricePaise: 0, userid: mentor.id, endTime: NINE + DAY });

    const row = await site.db
      .selectFrom("bookings")
      .selectAll()
      .where("mentor_id", "=", mentor.id)
      .executeTakeFirst();
    expect(row).toMatchObject({
      seeker_id: seeker.id,
      price_paise: 600_00,
      ends_at: NINE + 30 * MINUTE,
    });
    expect(await client.text(`${path}/booked`)).toMatch(
      /does not take payments yet.*The hold ends at \d/,
    );
  });

  test("asks an unknown age, and turns away a minor", async () => {
    const mentor = await newMentor();
    const unknown = await newSeeker(mentor, { age: undefined });
    const minor = await newSeeker(mentor, { age: 16 });

    expect((await unknown.client.get(bookingPath(mentor.id))).headers.get("Location")).toMatch(
      /^\/dashboard\/age\?returnTo=.*book-session/,
    );
    expect([
      (await minor.client.get(bookingPath(mentor.id))).status,
      (await minor.post()).status,
    ]).toEqual([403, 403]);
  });

  test("answers odd addresses and forms without a fault", async () => {
    const mentor = await newMentor();
    const { client, post } = await newSeeker(mentor);

    for (const query of [
      "slot=2027-02-31",
      "slot=1999-01-01",
      "month=9999-99",
      "start=9999999999999",
      "start=0000000000000",
      "duration=-1",
      "tz=Mars/Base",
      "zones=1",
    ]) {
      expect((await client.get(`${bookingPath(mentor.id)}?${query}`)).status, query).toBe(200);
    }
    for (const query of ["after=x", "from=2027-01-01", "from=2099-01-01&to=2001-01-01", "type=x"]) {
      expect((await client.get(`/dashboard/live-session?${query}`)).status, query).toBe(200);
    }
    for (const fields of [
      { start: "" },
      { start: "1e300" },
      { duration: "long" },
      { duration: 7 },
      { answers: "x" },
      { topic: " " },
    ]) {
      expect((await post(fields)).status, JSON.stringify(fields)).toBe(400);
    }
  });
});

describe("a session", () => {
  test("does not exist for a stranger, and shows the seeker no address of the mentor's", async () => {
    const mentor = await newMentor();
    const { client, book } = await newSeeker(mentor);
    const stranger = (await newSeeker(mentor)).client;
    const path = await book();

    for (const page of ["", "/booked", "/move", "/cancel", "/guests", "/calendar"].map(
      (end) => path + end,
    )) {
      expect((await stranger.get(page)).status, page).toBe(404);
      const own = await client.get(page);
      expect(own.status, page).toBe(200);
      expect(await own.text()).not.toContain(mentor.email);
    }
    expect((await stranger.post(`${path}/cancel`, { intent: "cancel" })).status).toBe(404);
  });

  test("claims no mail where none is sent", async () => {
    const { client, book } = await newSeeker(await newMentor());
    const page = await client.text(`${await book()}/booked`);
    expect(page).toContain("Session Booked Successfully!");
    expect(page).not.toContain("shared to your email");
  });

  test("says why a cancellation failed, and keeps the reason", async () => {
    const { client, book } = await newSeeker(
      await newMentor({ guestPermissions: { canCancel: false } }),
    );
    const page = await (
      await client.post(`${await book()}/cancel`, { intent: "cancel", reason: "My reason" })
    ).text();
    for (const words of [
      "Cancellation Failed",
      "does not allow cancelling",
      "My reason</textarea>",
    ])
      expect(page).toContain(words);
  });

  test("is in the private feed, which needs its secret and no cookie", async () => {
    const { seeker, book } = await newSeeker(await newMentor());
    await book();
    await succeed(replaceCalendarFeed, { services: site.services, viewer: seeker }, {});
    const url = (await calendarFeedUrl(site.services, seeker.id)) as string;

    const response = await fetch(url);
    expect(response.headers.get("Content-Type")).toContain("text/calendar");
    expect(eventsIn(await response.text())).toMatchObject([{ start: NINE }]);
    expect((await fetch(url.replace("/sessions", "x/sessions"))).status).toBe(404);
  });
});
