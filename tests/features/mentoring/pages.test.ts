import { afterAll, beforeAll, expect, test } from "vitest";
import { saveAbout } from "~/features/mentoring/about.server";
import { recordRating } from "~/features/mentoring/index.server";
import { openPublicPage } from "~/features/profiles/index.server";
import { blockMember } from "~/features/visibility/index.server";
import { succeed } from "~/platform/operation.server";
import type { Viewer } from "~/platform/viewer.server";
import { makeMentor, type MentorDetails } from "../../support/mentors";
import { PASSWORD } from "../../support/members";
import { startSite, type Site } from "../../support/site";

const TWILIO = {
  TWILIO_ACCOUNT_SID: `AC${"0".repeat(32)}`,
  TWILIO_AUTH_TOKEN: "token",
  TWILIO_FROM: "+15005550006",
};

let site: Site;
let meera: Viewer;

beforeAll(async () => {
  site = await startSite({ settings: TWILIO });
  meera = await site.member("Meera Krishnan");
  const caller = { services: site.services, viewer: meera };
  await makeMentor(site.services, meera, { pricePerHour: 999_00 });
  await succeed(saveAbout, caller, { about: "<b>Bold</b> advice" });
  await succeed(openPublicPage, caller, {});
});
afterAll(() => site.close());

test("a slot on the public page leads through sign-up back to that slot", async () => {
  const visitor = await site.client();
  const page = await visitor.text(`/@${meera.username}`);
  expect(page).toContain("₹250");
  expect(page).toContain("&lt;b&gt;Bold&lt;/b&gt; advice");

  const signUp = /href="(\/auth\/signup\?returnTo=[^"]*start%3D\d+)"/.exec(page)?.[1] as string;
  const slot = new URL(signUp, site.url).searchParams.get("returnTo") as string;
  expect(slot).toMatch(
    new RegExp(`^/dashboard/book-session/${meera.id}\\?duration=15&start=\\d+$`),
  );

  const joined = await visitor.post(signUp, {
    fullName: "New Seeker",
    email: "new@example.test",
    password: PASSWORD,
    accept: "on",
    returnTo: slot,
  });
  expect(decodeURIComponent(joined.headers.get("location") ?? "")).toContain(slot);
});

test("a minor is turned away, and a member of unknown age is asked first", async () => {
  const minor = await site.client(await site.member("Teen", { age: 16 }));
  const unknown = await site.client(await site.member("Shy", { age: undefined }));

  for (const path of ["/dashboard/provide-guidance", "/dashboard/about"]) {
    expect((await minor.get(path)).status).toBe(403);
    expect((await minor.post(path, { intent: "start" })).status).toBe(403);
    expect((await unknown.get(path)).headers.get("location")).toContain("/dashboard/age?returnTo=");
  }
});

test("a mentor's pages show no email address, and are gone for someone blocked", async () => {
  const asha = await site.member("Asha Rao");
  const client = await site.client(asha);
  const about = `/dashboard/about-mentor/${meera.id}`;

  for (const path of [about, "/dashboard/seek-guidance"]) {
    const page = await client.text(path);
    expect(page).toContain("Meera Krishnan");
    expect(page).not.toContain(meera.email);
  }
  expect((await client.get(`/dashboard/about-mentor/${asha.id}`)).status).toBe(404);

  await succeed(blockMember, { services: site.services, viewer: meera }, { memberId: asha.id });
  expect((await client.get(about)).status).toBe(404);
});

test("a mentor whose bookings could only be held is told so, and how to change it", async () => {
  const dev = await site.member("Dev Patel");
  const client = await site.client(dev);
  const isWarned = async (details: MentorDetails) => {
    await makeMentor(site.services, dev, details);
    return (await client.text("/dashboard/provide-guidance")).includes("turn off payment upfront");
  };

  expect(await isWarned({ pricePerHour: 0 })).toBe(false);
  expect(await isWarned({ pricePerHour: 1200_00 })).toBe(true);
  expect(await isWarned({ bookingForm: { collectPaymentUpfront: false } })).toBe(false);
});

test.each([
  [20, 87, "4.4"],
  [29, 129, "4.4"],
])("%i reviews with %i stars show as %s in the directory", async (count, stars, label) => {
  await site.services.transact((tx) => recordRating(tx, meera.id, { count, stars }));
  const page = await (await site.client(meera)).text("/dashboard/seek-guidance");
  expect(page).toContain(`${label} · ${count} reviews`);
});

test("SMS reminders are offered where Twilio is set up", async () => {
  const page = await (
    await site.client(meera)
  ).text("/dashboard/provide-guidance?edit=confirmation");
  expect(page).toContain("Send SMS reminders");
});

test("the preview has the phone question that SMS reminders add to the booking page", async () => {
  const dev = await site.member("Dev Patel");
  await makeMentor(site.services, dev, {
    bookingForm: { questions: [] },
    bookingConfirmation: { sendSmsReminders: true },
  });
  const page = await (await site.client(dev)).text("/dashboard/provide-guidance/preview");
  expect(page).toContain("Mobile number for reminders (optional)</");
});

test("odd addresses still open, and odd forms are refused without a fault", async () => {
  const client = await site.client(meera);
  for (const path of [
    "provide-guidance?edit=constructor",
    "provide-guidance?edit=availability&month=2099-12",
    "provide-guidance?edit=availability&month=13&date=2027-02-31&slot=x",
    "seek-guidance?after=1_x&sort=toString&min=1e999&followers=many",
    `seek-guidance?q=${"long".repeat(500)}`,
  ]) {
    expect((await client.get(`/dashboard/${path}`)).status, path).toBe(200);
  }

  for (const [edit, fields] of [
    ["availability", { "hours[0]": "text", "hours[3].from": "25:00" }],
    ["availability", { hours: "text" }],
    ["form", { questions: "text", "customMessage.inner": "text" }],
    ["confirmation", { approval: "auto", "reminderTiming.inner": "1" }],
    ["service", { price: ["1", "2"], "durations[0].inner": "15" }],
  ] as const) {
    const response = await client.post(`/dashboard/provide-guidance?edit=${edit}`, {
      intent: edit,
      ...(fields as object),
    });
    expect(response.status, JSON.stringify(fields)).toBe(400);
  }
});
