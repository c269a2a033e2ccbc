import { sendsMail } from "~/platform/mail/mailer.server";
import { signedIn, type AccessRule, type Caller } from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import type { Viewer } from "~/platform/viewer.server";
import { requireAdult } from "./age.server";

function memberWho(objection: (viewer: Viewer, caller: Caller) => Refusal | undefined): AccessRule {
  return (caller) => {
    const viewer = signedIn(caller);
    return isRefusal(viewer) ? viewer : (objection(viewer, caller) ?? viewer);
  };
}

export const admin = memberWho((viewer) =>
  viewer.role === "admin" ? undefined : refuse("forbidden", "This page is for the site's admins."),
);

/** As a page's rule, it asks a member whose age is unknown and then brings them back. */
export function adult(activity: string): AccessRule {
  return memberWho((viewer, { services }) => requireAdult(viewer, services.now(), activity));
}

/** Without SMTP nobody can confirm an address, so nobody is asked to. */
export function requireVerifiedEmail({ services, viewer }: Caller<Viewer>): Refusal | undefined {
  if (viewer.emailVerifiedAt !== null || !sendsMail(services.config)) return undefined;
  return refuse(
    "forbidden",
    "Confirm your email address first. You can get a new link in Settings, under Account.",
  );
}
