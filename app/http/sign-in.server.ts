import { redirect, type TypedResponse } from "@remix-run/node";
import { sameSitePath } from "~/common/paths";
import type { SignIn } from "~/features/accounts/sessions.server";
import type { Services } from "~/platform/services.server";
import { sessionCookie } from "./cookies.server";
import { publicLoader } from "./loader.server";

/** Sets the session cookie and goes on to the page that was wanted, or to an unfinished wizard. */
export async function signInAndContinue(
  services: Services,
  signIn: SignIn,
  wanted: unknown,
): Promise<TypedResponse<never>> {
  const path = sameSitePath(wanted, "/dashboard");
  const destination =
    path === "/dashboard" && signIn.needsOnboarding ? "/dashboard/onboarding" : path;
  return redirect(destination, {
    headers: { "Set-Cookie": await sessionCookie(services, signIn.token) },
  });
}

/** For the login and sign-up pages, which a signed-in member has no use for. */
export const signInPageLoader = publicLoader(({ services, viewer, url }) => {
  const returnTo = sameSitePath(url.searchParams.get("returnTo"), "");
  if (viewer) throw redirect(returnTo || "/dashboard");
  return { returnTo, offersGoogle: services.config.GOOGLE_CLIENT_ID !== undefined };
});
