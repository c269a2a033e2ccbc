import type { Feature } from "~/platform/feature.server";
import { mailConfirmationLink } from "./confirm-email.server";
import { removeExpiredSessionsAndLinks } from "./remove-expired.server";
import { mailResetLink } from "./reset-password.server";

export { admin, adult, requireVerifiedEmail } from "./access.server";
export { ageOf, isKnownMinor, notKnownMinor, recordAge, requireAdult } from "./age.server";
export { issueAdminLink } from "./claim-admin.server";
export { createMember, memberChanged, updateMember, viewerById } from "./members.server";
export { hashPassword } from "./passwords.server";
export { newPasswordField } from "./schema";
export { findViewer, SESSION_LIFETIME, startSession } from "./sessions.server";

export const accounts: Feature = {
  jobs: [mailConfirmationLink, mailResetLink, removeExpiredSessionsAndLinks],
};
