import { redirect } from "@remix-run/node";
import { consentAddress } from "~/features/mentoring/calendars/google-access.server";
import { linkGoogleCalendar } from "~/features/mentoring/calendars/link-calendar.server";
import { LIVE_SETTINGS_PATH } from "~/features/mentoring/paths";
import { memberAction } from "~/http/action.server";
import { cookies } from "~/http/cookies.server";
import { memberLoader } from "~/http/loader.server";
import { notFound, redirectWithNotice } from "~/http/responses.server";
import { attempt } from "~/platform/operation.server";
import { isRefusal } from "~/platform/refusal.server";
import { randomToken } from "~/platform/tokens.server";

/** Leaves for Google's consent page. */
export const action = memberAction(async ({ services, viewer }) => {
  if (!services.config.GOOGLE_CLIENT_ID)
    throw notFound("Google Calendar is not set up on this site.");

  const { handshake } = cookies(services);
  const session = await handshake.getSession();
  const state = randomToken();
  session.set("calendar", `${viewer.id}:${state}`);
  return redirect(consentAddress(services, state), {
    headers: { "Set-Cookie": await handshake.commitSession(session) },
  });
});

/** Where Google sends the member back. */
export const loader = memberLoader(async (visit) => {
  const { handshake } = cookies(visit.services);
  const session = await handshake.getSession(visit.request.headers.get("Cookie"));
  const expected = session.get("calendar");
  const cookie = await handshake.destroySession(session);
  const fail = (message: string): Promise<Response> =>
    redirectWithNotice(visit, LIVE_SETTINGS_PATH, message, { tone: "error", cookie });

  const query = visit.url.searchParams;
  if (expected !== `${visit.viewer.id}:${query.get("state")}`) {
    return fail("That visit to Google has expired, or began elsewhere. Please connect again.");
  }
  if (query.has("error")) return fail("Google Calendar was not connected: access was not given.");

  const outcome = await attempt(linkGoogleCalendar, visit, { code: query.get("code") ?? "" });
  if (isRefusal(outcome)) return fail(outcome.message);
  return redirectWithNotice(visit, LIVE_SETTINGS_PATH, "Google Calendar is connected.", { cookie });
});
