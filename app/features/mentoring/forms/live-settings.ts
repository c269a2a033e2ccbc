import { z } from "zod";
import { timeZoneField } from "../time-zones";
import { objection } from "./fields";

const LONGEST_ADDRESS = 1000;
const typedAddress = (missing: string): z.ZodString =>
  z
    .string({ message: missing })
    .trim()
    .max(LONGEST_ADDRESS, "An address can have at most 1,000 characters");

/** Reads a web address as people paste it: with no scheme, or as webcal://. */
function webAddress(typed: string): URL | undefined {
  const whole = typed.includes("://") ? typed.replace(/^webcals?:/i, "https:") : `https://${typed}`;
  if (/\s/.test(whole) || !URL.canParse(whole)) return undefined;

  const url = new URL(whole);
  const isUsable = /^https?:$/.test(url.protocol) && url.hostname.includes(".");
  return isUsable && !url.username && !url.password ? url : undefined;
}

export const timeZoneSchema = z.object({ timeZone: timeZoneField });

const BAD_LINK = "Enter your meeting link, like https://zoom.us/j/123456789";

export const meetingSchema = z
  .object({
    kind: z.enum(["jitsi", "own", "google"], { message: "Choose where your sessions take place" }),
    ownLink: typedAddress(BAD_LINK).default(""),
  })
  .transform(({ kind, ownLink }, context) => {
    const url = webAddress(ownLink);
    if (url?.protocol === "https:") return { kind, ownLink: url.href };
    return kind === "own" ? objection(context, ["ownLink"], BAD_LINK) : { kind, ownLink: "" };
  });

const BAD_ADDRESS = "Enter the calendar's address, starting with https:// or webcal://";

export const calendarAddressSchema = z.object({
  address: typedAddress(BAD_ADDRESS).transform(
    (typed, context) => webAddress(typed) ?? objection(context, [], BAD_ADDRESS),
  ),
});
