import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { startDouble } from "./double";
import { GOOGLE_KEYS } from "./google";

interface Event {
  id: string;
  status: string;
  start: { dateTime: string };
  end: { dateTime: string };
  hangoutLink?: string;
  conferenceData?: { createRequest: { status?: { statusCode: string } } };
}

type Answer = [status: number, body?: unknown];

const problem = (code: number, reason: string): Answer => [
  code,
  { error: { code, message: reason, errors: [{ reason }] } },
];

/** Google's consent page, token endpoint, events and free/busy, for one person's calendar. */
export async function startGoogleCalendar() {
  const state = {
    events: new Map<string, Event>(),
    busy: [] as { start: string; end: string }[],
    /** Change it to make the one that was handed out expire. */
    accessToken: randomUUID() as string,
    refreshToken: randomUUID() as string,
    failure: undefined as
      "denied" | "one-scope" | "rate-limit" | "calendar-error" | "meet-pending" | undefined,
  };
  const consents = new Map<string, URLSearchParams>();

  function token(form: URLSearchParams): Answer {
    if (form.get("client_secret") !== GOOGLE_KEYS.GOOGLE_CLIENT_SECRET)
      return [401, { error: "invalid_client" }];
    const reply = { access_token: state.accessToken, expires_in: 3599, token_type: "Bearer" };
    if (
      form.get("grant_type") === "refresh_token" &&
      form.get("refresh_token") === state.refreshToken
    )
      return [200, reply];

    const consent = consents.get(form.get("code") ?? "");
    consents.delete(form.get("code") ?? "");
    if (!consent || consent.get("redirect_uri") !== form.get("redirect_uri"))
      return [400, { error: "invalid_grant" }];

    const scope = consent
      .get("scope")
      ?.split(" ")
      .slice(0, state.failure === "one-scope" ? 1 : undefined)
      .join(" ");
    const refresh_token = consent.get("access_type") === "offline" ? state.refreshToken : undefined;
    return [200, { ...reply, scope, refresh_token }];
  }

  function freeBusy({ timeMin, timeMax }: Record<string, string>): Answer {
    if (state.failure === "calendar-error")
      return [200, { calendars: { primary: { errors: [{ reason: "notFound" }] } } }];
    const own = [...state.events.values()]
      .filter(({ status }) => status !== "cancelled")
      .map(({ start, end }) => ({ start: start.dateTime, end: end.dateTime }));
    const busy = [...state.busy, ...own].filter(
      ({ start, end }) =>
        Date.parse(end) > Date.parse(timeMin) && Date.parse(start) < Date.parse(timeMax),
    );
    return [200, { calendars: { primary: { busy } } }];
  }

  function changeEvent(method: string, url: URL, body: Event): Answer {
    const id = method === "POST" ? body.id : (url.pathname.split("/").at(-1) as string);
    const stored = state.events.get(id);
    if (!/^[a-v0-9]{5,1024}$/.test(id)) return problem(400, "invalid");
    if (method === "POST" && stored) return problem(409, "duplicate");
    if (method !== "POST" && !stored) return problem(404, "notFound");

    if (stored && method === "DELETE") {
      if (stored.status === "cancelled") return problem(410, "deleted");
      stored.status = "cancelled";
      return [204];
    }

    const event = { ...stored, ...body };
    if (url.searchParams.get("conferenceDataVersion") !== "1") delete event.conferenceData;
    if (event.conferenceData) {
      const pending = state.failure === "meet-pending";
      event.conferenceData.createRequest.status = { statusCode: pending ? "pending" : "success" };
      if (!pending) event.hangoutLink ??= `https://meet.google.com/${id.slice(0, 10)}`;
    }
    state.events.set(id, event);
    return [200, event];
  }

  const double = await startDouble(async (request, response) => {
    const url = new URL(request.url ?? "", "http://double");
    const query = url.searchParams;
    const sent = await text(request);

    if (url.pathname === "/o/oauth2/v2/auth") {
      const code = randomUUID();
      consents.set(code, query);
      const outcome = state.failure === "denied" ? "error=access_denied" : `code=${code}`;
      return response
        .writeHead(302, {
          location: `${query.get("redirect_uri")}?${outcome}&state=${query.get("state")}`,
        })
        .end();
    }

    function answer(): Answer {
      if (url.pathname === "/token") return token(new URLSearchParams(sent));
      if (request.headers.authorization !== `Bearer ${state.accessToken}`)
        return problem(401, "authError");
      if (state.failure === "rate-limit") return problem(403, "rateLimitExceeded");

      const body = JSON.parse(sent || "{}");
      return url.pathname === "/calendar/v3/freeBusy"
        ? freeBusy(body)
        : changeEvent(request.method as string, url, body);
    }
    const [status, body] = answer();
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });

  const hosts = ["accounts.google.com", "oauth2.googleapis.com", "www.googleapis.com"];
  return Object.assign(state, double, {
    origins: Object.fromEntries(hosts.map((host) => [`https://${host}`, double.url])),
    /** Where the consent page sends the browser back to. */
    async consent(address: string) {
      return new URL(
        (await fetch(address, { redirect: "manual" })).headers.get("location") as string,
      );
    },
  });
}
