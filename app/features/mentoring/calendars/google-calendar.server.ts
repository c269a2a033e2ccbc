import { hash } from "node:crypto";
import { z } from "zod";
import { DAY } from "~/common/time";
import type { Services } from "~/platform/services.server";
import type { Span } from "../scheduling/spans";
import { AccessEnded, calendarApi, googleAnswer, type CalendarApi } from "./google-access.server";

export interface GoogleEvent extends Span {
  /** The same for every change to one event. */
  key: string;
  title: string;
  /** Plain text. */
  description: string;
  withMeet: boolean;
}

const EVENTS = "/calendars/primary/events";
/** Without it, Google ignores a request for a Meet. */
const WITH_CONFERENCES = "?conferenceDataVersion=1&sendUpdates=none";

const eventReply = z.object({
  hangoutLink: z.string().startsWith("https://").optional(),
  conferenceData: z
    .object({
      createRequest: z.object({ status: z.object({ statusCode: z.string() }) }).optional(),
    })
    .optional(),
});

/** We choose the id, so that a job that runs twice makes one event. */
const eventId = (key: string): string => hash("sha256", key, "hex");
const isoOf = (instant: number): string => new Date(instant).toISOString();

async function whileConnected<Value>(
  services: Services,
  memberId: number,
  work: (api: CalendarApi) => Promise<Value>,
): Promise<Value | null> {
  const api = await calendarApi(services, memberId);
  try {
    return api && (await work(api));
  } catch (error) {
    if (error instanceof AccessEnded) return null;
    throw error;
  }
}

/** Creates the event, or moves it. Null with no working connection. Throws when worth retrying. */
export function putGoogleEvent(
  services: Services,
  memberId: number,
  event: GoogleEvent,
): Promise<{ meetLink: string | null } | null> {
  const id = eventId(event.key);
  const createRequest = { requestId: id, conferenceSolutionKey: { type: "hangoutsMeet" } };
  const body = {
    id,
    status: "confirmed",
    summary: event.title,
    // Google shows a description as HTML.
    description: event.description.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    start: { dateTime: isoOf(event.start) },
    end: { dateTime: isoOf(event.end) },
    conferenceData: event.withMeet ? { createRequest } : undefined,
  };

  return whileConnected(services, memberId, async (api) => {
    let response = await api("POST", EVENTS + WITH_CONFERENCES, body);
    if (response.status === 409)
      response = await api("PATCH", `${EVENTS}/${id}${WITH_CONFERENCES}`, body);

    const { hangoutLink, conferenceData } = eventReply.parse(await googleAnswer(response));
    if (conferenceData?.createRequest?.status.statusCode === "pending") {
      throw new Error("Google is still making the Meet");
    }
    return { meetLink: hangoutLink ?? null };
  });
}

export async function deleteGoogleEvent(
  services: Services,
  memberId: number,
  key: string,
): Promise<void> {
  await whileConnected(services, memberId, async (api) => {
    const response = await api("DELETE", `${EVENTS}/${eventId(key)}?sendUpdates=none`);
    if (![200, 204, 404, 410].includes(response.status)) await googleAnswer(response);
  });
}

const instant = z.string().datetime({ offset: true }).transform(Date.parse);
const freeBusyReply = z.object({
  calendars: z.object({
    primary: z.object({
      busy: z.array(z.object({ start: instant, end: instant })).default([]),
      errors: z.array(z.object({ reason: z.string() })).default([]),
    }),
  }),
});

/** Google refuses to answer for a whole year at once. */
const LONGEST_QUERY = 62 * DAY;

export async function googleBusyTimes(
  services: Services,
  memberId: number,
  range: Span,
): Promise<Span[]> {
  const api = await calendarApi(services, memberId);
  if (!api) throw new AccessEnded();

  const busy: Span[] = [];
  for (let start = range.start; start < range.end; start += LONGEST_QUERY) {
    const response = await api("POST", "/freeBusy", {
      timeMin: isoOf(start),
      timeMax: isoOf(Math.min(start + LONGEST_QUERY, range.end)),
      items: [{ id: "primary" }],
    });
    const calendar = freeBusyReply.safeParse(await googleAnswer(response)).data?.calendars.primary;
    if (!calendar || calendar.errors.length > 0) {
      throw new Error(
        `Google could not read it (${calendar?.errors[0]?.reason ?? "unexpected answer"})`,
      );
    }
    busy.push(...calendar.busy);
  }
  return busy;
}
