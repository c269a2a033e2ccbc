import { z } from "zod";
import { withQuery } from "~/common/paths";
import { notify } from "~/features/notifications/index.server";
import type { Services } from "~/platform/services.server";
import { GOOGLE_CALENDAR_PATH, LIVE_SETTINGS_PATH } from "../paths";
import { seal, unseal } from "./sealed.server";

export const GOOGLE_SCOPES = [
  "https://www.googleapis.com/auth/calendar.events",
  "https://www.googleapis.com/auth/calendar.freebusy",
];

const tokenReply = z.object({
  access_token: z.string(),
  refresh_token: z.string().optional(),
  scope: z.string().default(""),
});

export interface GoogleTokens {
  access: string;
  refresh: string;
}

export class AccessEnded extends Error {
  constructor() {
    super("Google has ended this connection");
  }
}

export function consentAddress({ config, outbound }: Services, state: string): string {
  return withQuery(outbound.addressOf("https://accounts.google.com/o/oauth2/v2/auth"), {
    client_id: config.GOOGLE_CLIENT_ID,
    redirect_uri: config.APP_URL + GOOGLE_CALENDAR_PATH,
    response_type: "code",
    scope: GOOGLE_SCOPES.join(" "),
    // Google gives a refresh token only with both of these.
    access_type: "offline",
    prompt: "consent",
    state,
  });
}

export async function requestTokens(
  { config, outbound }: Services,
  grant: Record<string, string>,
): Promise<z.output<typeof tokenReply>> {
  const response = await outbound.fetch("https://oauth2.googleapis.com/token", {
    method: "POST",
    body: new URLSearchParams({
      ...grant,
      client_id: config.GOOGLE_CLIENT_ID ?? "",
      client_secret: config.GOOGLE_CLIENT_SECRET ?? "",
    }),
  });
  if (response.status === 400 && (await response.json()).error === "invalid_grant")
    throw new AccessEnded();
  return tokenReply.parse(await googleAnswer(response));
}

export async function googleAnswer(response: Response): Promise<unknown> {
  if (!response.ok) throw new Error(`Google answered with status ${response.status}`);
  return response.json();
}

export type CalendarApi = (method: string, path: string, body?: unknown) => Promise<Response>;

/** Null when the member has no working connection. Calls throw `AccessEnded` if it has just ended. */
export async function calendarApi(
  services: Services,
  memberId: number,
): Promise<CalendarApi | null> {
  const { db, config, outbound } = services;
  const calendar = await db
    .selectFrom("linked_calendars")
    .select(["id", "secret"])
    .where("member_id", "=", memberId)
    .where("kind", "=", "google")
    .where("revoked", "=", 0)
    .executeTakeFirst();
  if (!calendar || !config.GOOGLE_CLIENT_ID) return null;

  let tokens: GoogleTokens = JSON.parse(unseal(config, calendar.secret));
  const send: CalendarApi = (method, path, body) =>
    outbound.fetch(`https://www.googleapis.com/calendar/v3${path}`, {
      method,
      headers: { Authorization: `Bearer ${tokens.access}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });

  return async (...request) => {
    const response = await send(...request);
    if (response.status !== 401) return response;
    tokens = await renewTokens(services, { id: calendar.id, memberId }, tokens.refresh);
    return send(...request);
  };
}

async function renewTokens(
  services: Services,
  calendar: { id: number; memberId: number },
  refresh: string,
): Promise<GoogleTokens> {
  try {
    const reply = await requestTokens(services, {
      grant_type: "refresh_token",
      refresh_token: refresh,
    });
    const tokens = { access: reply.access_token, refresh: reply.refresh_token ?? refresh };
    const secret = seal(services.config, JSON.stringify(tokens));
    await services.transact(({ db }) =>
      db.updateTable("linked_calendars").set({ secret }).where("id", "=", calendar.id).execute(),
    );
    return tokens;
  } catch (error) {
    if (error instanceof AccessEnded) await askToReconnect(services, calendar);
    throw error;
  }
}

function askToReconnect(
  services: Services,
  calendar: { id: number; memberId: number },
): Promise<void> {
  return services.transact(async (tx) => {
    await tx.db
      .updateTable("linked_calendars")
      .set({ revoked: 1 })
      .where("id", "=", calendar.id)
      .execute();
    await notify(tx, {
      type: "status_update",
      to: calendar.memberId,
      message: "Reconnect your Google Calendar",
      content: "Until you do, new events there do not block your slots.",
      targetUrl: LIVE_SETTINGS_PATH,
      key: `calendar:${calendar.id}`,
    });
  });
}
