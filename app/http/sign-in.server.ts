import { redirect, type TypedResponse } from "@remix-run/node";
import { sameSitePath, withQuery } from "~/common/paths";
import type { SignIn } from "~/features/accounts/sessions.server";
import type { Services } from "~/platform/services.server";
import { sessionCookie } from "./cookies.server";

/** Sets the session cookie and goes on to the page that was wanted, or to an unfinished wizard. */
export async function signInAndContinue(
  services: Services,
  signIn: SignIn,
  wanted: unknown,
): Promise<TypedResponse<never>> {
  const home = signIn.needsOnboarding ? withQuery("/dashboard/onboarding", {}) : "/dashboard";
  return redirect(sameSitePath(wanted, home), {
    headers: { "Set-Cookie": await sessionCookie(services, signIn.token) },
  });
}
