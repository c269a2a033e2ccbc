import { DAY, SECOND, formatDateTime, zoneLabel } from "~/common/time";
import type { Config } from "~/platform/config.server";
import { defineJob } from "~/platform/jobs/job.server";
import type { RateLimit } from "~/platform/rate-limits.server";
import type { Services } from "~/platform/services.server";
import { findBooking } from "./booking.server";
import { isStillAhead } from "./lifecycle";

/** The operator pays for each, and any member can type any number. */
const TEXT_MESSAGES: RateLimit = { name: "text messages", most: 10, seconds: DAY / SECOND };

export function sendsSms(config: Config): boolean {
  return config.TWILIO_ACCOUNT_SID !== undefined;
}

export const sendSmsReminder = defineJob<{ bookingId: number; startsAt: number }>({
  name: "send-sms-reminder",
  mostAttempts: 5,
  async run(services, { bookingId, startsAt }) {
    const { config, db, limits, log } = services;
    const booking = await findBooking(db, bookingId);
    if (!booking?.seeker.phone || !sendsSms(config)) return;
    if (!isStillAhead(booking, startsAt, services.now())) return;

    const { id, phone, timeZone } = booking.seeker;
    if (await limits.spend(TEXT_MESSAGES, id)) return log.warn({ bookingId }, "SMS limit reached");

    const when = `${formatDateTime(startsAt, timeZone)}, ${zoneLabel(startsAt, timeZone)}`;
    const text = `${config.SITE_NAME}: your session with ${booking.mentor.name} is on ${when}.`;
    await postToTwilio(services, phone, text);
  },
});

async function postToTwilio(
  { config, outbound, log }: Services,
  to: string,
  text: string,
): Promise<void> {
  const { TWILIO_ACCOUNT_SID: account, TWILIO_AUTH_TOKEN: token, TWILIO_FROM: from = "" } = config;
  const sender = /^MG[0-9a-f]{32}$/i.test(from) ? "MessagingServiceSid" : "From";

  const response = await outbound.fetch(
    `https://api.twilio.com/2010-04-01/Accounts/${account}/Messages.json`,
    {
      method: "POST",
      redirect: "error",
      headers: { Authorization: `Basic ${btoa(`${account}:${token}`)}` },
      body: new URLSearchParams({ To: to, [sender]: from, Body: text }),
    },
  );
  if (response.ok) return;

  // Twilio's own message quotes the number, so only its code is kept.
  const { code } = (await response.json().catch(() => ({}))) as { code?: number };
  const problem = `Twilio answered ${response.status}${code ? ` with error ${code}` : ""}`;

  // A number that is refused once is refused every time. Anything else may pass, or needs the operator.
  if (response.status === 400) log.warn(problem);
  else throw new Error(problem);
}
