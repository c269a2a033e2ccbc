import { redirect } from "@remix-run/node";
import { Authenticator } from "remix-auth";
import { GoogleStrategy, type GoogleProfile } from "remix-auth-google";
import { withQuery } from "~/common/paths";
import { signInWithGoogle } from "~/features/accounts/sign-in-with-google.server";
import { attempt } from "~/platform/operation.server";
import type { Outbound } from "~/platform/outbound.server";
import { isRefusal } from "~/platform/refusal.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { cookies } from "./cookies.server";
import { notFound, redirectWithNotice } from "./responses.server";
import { signInAndContinue } from "./sign-in.server";
import type { Visit } from "./visit.server";

type GoogleAccount = GoogleProfile["_json"];

/** The stock strategy has no time limits, and takes an error reply from userinfo for a profile. */
class CheckedGoogleStrategy extends GoogleStrategy<GoogleAccount> {
  private readonly outbound: Outbound;

  constructor({ config, outbound }: Services) {
    if (!config.GOOGLE_CLIENT_ID || !config.GOOGLE_CLIENT_SECRET)
      throw notFound("Google sign-in is not set up on this site.");
    super(
      {
        clientID: config.GOOGLE_CLIENT_ID,
        clientSecret: config.GOOGLE_CLIENT_SECRET,
        callbackURL: `${config.APP_URL}/auth/google/callback`,
        prompt: "select_account",
      },
      async ({ profile }) => profile._json,
    );
    this.outbound = outbound;
    this.authorizationURL = outbound.addressOf(this.authorizationURL);
  }

  protected override async fetchAccessToken(
    code: string,
    body: URLSearchParams,
  ): ReturnType<CheckedGoogleStrategy["getAccessToken"]> {
    body.set("client_id", this.clientID);
    body.set("client_secret", this.clientSecret);
    body.set("code", code);
    return this.getAccessToken(
      succeeded(await this.outbound.fetch(this.tokenURL, { method: "POST", body })),
    );
  }

  protected override async userProfile(accessToken: string): Promise<GoogleProfile> {
    const headers = { Authorization: `Bearer ${accessToken}` };
    const response = await this.outbound.fetch("https://www.googleapis.com/oauth2/v3/userinfo", {
      headers,
    });
    return { _json: await succeeded(response).json() } as GoogleProfile;
  }
}

function succeeded(response: Response): Response {
  if (!response.ok) throw new Error(`Google answered with status ${response.status}`);
  return response;
}

/** Throws the redirect to Google or, at the callback address, returns the account. */
function authenticate(services: Services, url: URL, cookie: string): Promise<GoogleAccount> {
  return new Authenticator<GoogleAccount>(cookies(services).handshake)
    .use(new CheckedGoogleStrategy(services))
    .authenticate("google", new Request(url, { headers: { Cookie: cookie } }), {
      throwOnError: true,
    });
}

export async function leaveForGoogle(
  { services, url }: Visit<Viewer | null>,
  returnTo: string,
): Promise<Response> {
  const { handshake } = cookies(services);
  const session = await handshake.getSession();
  session.set("returnTo", returnTo);

  await authenticate(services, url, await handshake.commitSession(session));
  return redirect("/auth/login");
}

export async function returnFromGoogle(visit: Visit<Viewer | null>): Promise<Response> {
  const { services, request, url } = visit;
  const { handshake } = cookies(services);
  const cookie = request.headers.get("Cookie") ?? "";
  const session = await handshake.getSession(cookie);
  const returnTo: string | undefined = session.get("returnTo");

  const fail = (message: string): Promise<Response> =>
    redirectWithNotice(visit, withQuery("/auth/login", { returnTo }), message, { tone: "error" });

  async function finish(): Promise<Response> {
    if (url.searchParams.get("error") === "access_denied")
      return fail("Google sign-in was cancelled.");
    try {
      const account = await authenticate(services, url, cookie);
      const signIn = await attempt(
        signInWithGoogle,
        { ...visit, userAgent: request.headers.get("User-Agent") ?? "" },
        account,
      );
      if (!isRefusal(signIn)) return signInAndContinue(services, signIn, returnTo);
      if (signIn.refused === "invalid")
        throw new Error(`Google's profile was unusable: ${signIn.message}`);
      return fail(signIn.message);
    } catch (err) {
      if (err instanceof Response) throw err;
      services.log.warn({ err }, "Google sign-in failed");
      return fail("Google login failed. Please try again later.");
    }
  }

  const response = await finish();
  response.headers.append("Set-Cookie", await handshake.destroySession(session));
  return response;
}
