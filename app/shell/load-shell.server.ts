import { json, type TypedResponse } from "@remix-run/node";
import { DEFAULT_TIME_ZONE } from "~/common/time";
import { cookies } from "~/http/cookies.server";
import type { Visit } from "~/http/visit.server";
import { isDemoSite } from "~/platform/site-facts.server";
import type { Viewer } from "~/platform/viewer.server";
import type { Notice, Shell } from "~/ui/shell-context";

/** A layout's data: what every page knows, plus the layout's own. It uses up the waiting notice. */
export async function loadShell<Own extends object>(
  { services, viewer, request, live }: Visit<Viewer | null>,
  own: Own,
): Promise<TypedResponse<Shell & Own>> {
  const { config } = services;
  const jar = cookies(services);
  const headers = new Headers();

  const [csrf, csrfCookie] = await jar.csrf.commitToken(request.headers, 16);
  if (csrfCookie) headers.append("Set-Cookie", csrfCookie);

  const notice: Notice | null = (await jar.notice.parse(request.headers.get("Cookie"))) || null;
  if (notice) headers.append("Set-Cookie", await jar.notice.serialize("", { maxAge: 0 }));

  const shell: Shell = {
    siteName: config.SITE_NAME,
    contactEmail: config.CONTACT_EMAIL ?? null,
    minimumAge: config.MINIMUM_AGE,
    isDemo: await isDemoSite(services.db),
    live,
    viewer: viewer && {
      id: viewer.id,
      name: viewer.name,
      username: viewer.username,
      avatarId: viewer.avatarId,
      isAdmin: viewer.role === "admin",
    },
    timeZone: viewer?.timeZone ?? DEFAULT_TIME_ZONE,
    now: services.now(),
    csrf,
    notice,
  };
  return json({ ...shell, ...own }, { headers });
}
