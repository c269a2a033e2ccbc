import {
  createCookie,
  createCookieSessionStorage,
  type Cookie,
  type SessionStorage,
} from "@remix-run/node";
import { Authenticator } from "remix-auth";
import { CSRF } from "remix-utils/csrf/server";
import { MINUTE, SECOND } from "~/common/time";
import { findViewer, SESSION_LIFETIME } from "~/features/accounts/index.server";
import { siteSecret } from "~/platform/data-folder.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";

export interface Cookies {
  /** Holds the token of a server-side session. */
  session: SessionStorage;
  authenticator: Authenticator<string>;
  /** Holds the state of a visit to an outside sign-in page. */
  handshake: SessionStorage;
  notice: Cookie;
  csrf: CSRF;
}

const cookiesOf = new WeakMap<Services, Cookies>();

export function cookies(services: Services): Cookies {
  const found = cookiesOf.get(services) ?? createCookies(services);
  cookiesOf.set(services, found);
  return found;
}

function createCookies({ config }: Services): Cookies {
  const secret = siteSecret(config, "cookies");
  const secure = config.APP_URL.startsWith("https:");
  const options = { httpOnly: true, sameSite: "lax", path: "/", secure } as const;
  // The prefix stops a neighbouring subdomain from planting a cookie.
  const named = (name: string): string => `${secure ? "__Host-" : ""}sabo_${name}`;
  const signed = (name: string, lifetime: number): Cookie =>
    createCookie(named(name), { ...options, secrets: [secret], maxAge: lifetime / SECOND });

  const session = createCookieSessionStorage({ cookie: signed("session", SESSION_LIFETIME) });
  return {
    session,
    authenticator: new Authenticator<string>(session, { sessionKey: "token" }),
    handshake: createCookieSessionStorage({ cookie: signed("handshake", 15 * MINUTE) }),
    notice: signed("notice", MINUTE),
    // The cookie is signed rather than the token: the library never replaces a token that it rejects.
    csrf: new CSRF({ cookie: signed("csrf", SESSION_LIFETIME) }),
  };
}

export async function viewerFromCookie(
  services: Services,
  header: string | null | undefined,
): Promise<Viewer | null> {
  const { session, authenticator } = cookies(services);
  const token = await authenticator.isAuthenticated(await session.getSession(header));
  return token ? findViewer(services, token) : null;
}

/** The Set-Cookie value that signs a browser in, or out when the token is null. */
export async function sessionCookie(services: Services, token: string | null): Promise<string> {
  const { session: storage, authenticator } = cookies(services);
  const session = await storage.getSession();
  if (token === null) return storage.destroySession(session);

  session.set(authenticator.sessionKey, token);
  return storage.commitSession(session);
}
