import type { Config } from "~/platform/config.server";
import { sendsMail } from "~/platform/mail/mailer.server";
import type { Viewer } from "~/platform/viewer.server";

/** Without SMTP nobody can confirm an address, and mail goes no further than the data folder. */
export function takesDigests(config: Config, member: Pick<Viewer, "emailVerifiedAt">): boolean {
  return member.emailVerifiedAt !== null || !sendsMail(config);
}
