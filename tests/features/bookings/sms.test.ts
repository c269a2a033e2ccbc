import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { DAY, MINUTE } from "~/common/time";
import { cancelSession } from "~/features/bookings/cancel-session.server";
import { readConfig } from "~/platform/config.server";
import { openBookings, TEN } from "../../support/bookings";
import { allowLoopback, startDouble } from "../../support/double";
import type { MentorDetails } from "../../support/mentors";

const ACCOUNT = `AC${"0".repeat(32)}`;
const KEYS = {
  TWILIO_ACCOUNT_SID: ACCOUNT,
  TWILIO_AUTH_TOKEN: "token",
  TWILIO_FROM: "+15005550006",
};
const SMS_ON = { bookingConfirmation: { sendSmsReminders: true, reminderTiming: [24] } };
const PHONE = { answers: { phone: "098765 43210" } };

async function withTwilio(
  details: MentorDetails = SMS_ON,
  settings: Record<string, string> = KEYS,
) {
  const twilio = {
    calls: 0,
    sent: [] as Record<string, string>[],
    failure: undefined as [status: number, code: number] | undefined,
  };

  const double = await startDouble(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    const fail = (status: number, code: number) =>
      response.writeHead(status).end(JSON.stringify({ code, message: "Refused", more_info: "" }));
    twilio.calls++;

    if (request.url !== `/2010-04-01/Accounts/${ACCOUNT}/Messages.json`) return fail(404, 20404);
    if (request.headers.authorization !== `Basic ${btoa(`${ACCOUNT}:token`)}`)
      return fail(401, 20003);
    if (!/^\+\d{8,15}$/.test(form.To)) return fail(400, 21211);
    if (twilio.failure) return fail(...twilio.failure);

    twilio.sent.push(form);
    response.writeHead(201).end(JSON.stringify({ sid: `SM${twilio.calls}`, status: "queued" }));
  });
  onTestFinished(double.close);

  const overrides = {
    allowAddress: allowLoopback,
    origins: { "https://api.twilio.com": double.url },
  };
  return {
    twilio,
    ...(await openBookings(details, { ...settings, LOG_LEVEL: "silent" }, overrides)),
  };
}

test("a reminder goes by SMS to the number that the seeker typed", async () => {
  const { twilio, ...scene } = await withTwilio();
  await scene.book(PHONE);
  await scene.passTo(TEN - DAY);

  expect(twilio.sent).toEqual([
    {
      To: "+919876543210",
      From: KEYS.TWILIO_FROM,
      Body: "Sabo: your session with Meera Krishnan is on Tuesday, 2 March 2027, 10:00 am, India Standard Time (GMT +05:30).",
    },
  ]);
});

test("the answer to a text question is never taken for the number, whatever its label", async () => {
  const question = {
    id: "own",
    label: "Mobile number for reminders",
    type: "text" as const,
    required: false,
    enabled: true,
    options: [],
  };
  const scene = await withTwilio({ ...SMS_ON, bookingForm: { questions: [question] } });
  const id = await scene.book({ answers: { own: "On WhatsApp", "sms-number": "98765 43210" } });
  expect((await scene.booking(id)).seeker.phone).toBe("+919876543210");
});

test("a number is asked for even where the mentor has no phone question", async () => {
  const service = `MG${"1".repeat(32)}`;
  const { twilio, ...scene } = await withTwilio(
    { ...SMS_ON, bookingForm: { questions: [] } },
    { ...KEYS, TWILIO_FROM: service },
  );
  await scene.book({ answers: { "sms-number": "+1 (212) 555-0123" } });
  await scene.passTo(TEN - DAY);
  expect(twilio.sent).toMatchObject([{ To: "+12125550123", MessagingServiceSid: service }]);
});

test.each([
  ["the mentor's switch is off", {}, KEYS, PHONE],
  ["Twilio is not set up", SMS_ON, {}, PHONE],
  ["no number was given", SMS_ON, KEYS, {}],
])("nothing is sent when %s", async (_, details, settings, request) => {
  const { twilio, ...scene } = await withTwilio(details, settings);
  await scene.book(request);
  await scene.passTo(TEN - DAY);
  expect(twilio.calls).toBe(0);
});

test.each([
  [429, 20429, 1],
  [500, 20500, 1],
  [400, 21614, 0],
])(
  "after a %i (error %i), %i is sent in the end, and the mail goes out regardless",
  async (status, code, count) => {
    const { twilio, ...scene } = await withTwilio();
    await scene.book(PHONE);
    twilio.failure = [status, code];
    await scene.passTo(TEN - DAY);

    twilio.failure = undefined;
    await scene.passTo(scene.clock.now + MINUTE);
    expect(twilio.sent).toHaveLength(count);
    expect(await scene.mail(scene.seeker.email)).toHaveLength(2);
  },
);

test("a retry is dropped once the session is cancelled", async () => {
  const { twilio, ...scene } = await withTwilio();
  const bookingId = await scene.book(PHONE);
  twilio.failure = [500, 20500];
  await scene.passTo(TEN - DAY);

  await scene.act(scene.mentor, cancelSession, { bookingId });
  await scene.passTo(scene.clock.now + MINUTE);
  expect(twilio.calls).toBe(1);
});

test("a wrong token ends in the failed jobs, with Twilio's error code", async () => {
  const scene = await withTwilio(SMS_ON, { ...KEYS, TWILIO_AUTH_TOKEN: "wrong" });
  await scene.book(PHONE);
  for (let attempt = 0; attempt < 5; attempt++)
    await scene.passTo(TEN - DAY + attempt * 5 * MINUTE);

  const failed = await scene.db
    .selectFrom("jobs")
    .select("last_error")
    .where("failed_at", ">", 0)
    .execute();
  expect(failed).toEqual([{ last_error: "Error: Twilio answered 401 with error 20003" }]);
});

test("half of the settings stop the start with the missing names", () => {
  expect(() => readConfig({ TWILIO_ACCOUNT_SID: ACCOUNT })).toThrow(
    /TWILIO_AUTH_TOKEN.*\n.*TWILIO_FROM/,
  );
});
