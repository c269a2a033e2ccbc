import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { startDouble } from "./double";

export const GOOGLE_KEYS = { GOOGLE_CLIENT_ID: "test-client", GOOGLE_CLIENT_SECRET: "test-secret" };

/** Google's consent page, token endpoint and userinfo. A code works once, for its redirect address. */
export async function startGoogleSignIn() {
  const state = {
    account: {
      sub: "1001",
      email: "asha@example.test",
      email_verified: true,
      name: "Asha Rao",
    } as Record<string, unknown>,
    failure: undefined as "denied" | "token" | "userinfo" | undefined,
  };
  const codes = new Map<string, string>();
  const accessToken = randomUUID();

  const double = await startDouble(async (request, response) => {
    const { pathname, searchParams: query } = new URL(request.url ?? "", "http://double");
    const answer = (status: number, body: unknown) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));

    if (pathname === "/o/oauth2/v2/auth") {
      if (query.get("client_id") !== GOOGLE_KEYS.GOOGLE_CLIENT_ID)
        return answer(401, { error: "invalid_client" });
      const code = randomUUID();
      codes.set(code, query.get("redirect_uri") ?? "");
      const outcome = state.failure === "denied" ? "error=access_denied" : `code=${code}`;
      return response
        .writeHead(302, {
          location: `${query.get("redirect_uri")}?${outcome}&state=${query.get("state")}`,
        })
        .end();
    }

    if (pathname === "/token") {
      const form = new URLSearchParams(await text(request));
      const code = form.get("code") ?? "";
      if (form.get("client_secret") !== GOOGLE_KEYS.GOOGLE_CLIENT_SECRET)
        return answer(401, { error: "invalid_client" });
      if (state.failure === "token" || codes.get(code) !== form.get("redirect_uri"))
        return answer(400, { error: "invalid_grant" });
      codes.delete(code);
      return answer(200, { access_token: accessToken, expires_in: 3599, token_type: "Bearer" });
    }

    if (state.failure === "userinfo" || request.headers.authorization !== `Bearer ${accessToken}`) {
      return answer(401, { error: "invalid_request", error_description: "Invalid Credentials" });
    }
    answer(200, state.account);
  });

  const hosts = ["accounts.google.com", "oauth2.googleapis.com", "www.googleapis.com"];
  return Object.assign(state, double, {
    origins: Object.fromEntries(hosts.map((host) => [`https://${host}`, double.url])),
  });
}
