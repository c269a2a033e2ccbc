import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { changeEmail, changePassword } from "~/features/accounts/change-credentials.server";
import {
  ChangeEmailForm,
  ChangePasswordForm,
} from "~/features/accounts/components/credential-forms";
import { resendConfirmation } from "~/features/accounts/confirm-email.server";
import { accountSummary } from "~/features/accounts/queries.server";
import { byIntent, memberAction, type FormPost } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import { sendsMail } from "~/platform/mail/mailer.server";
import { ActionButton } from "~/ui/action-button";
import type { PageHandle } from "~/ui/document-title";
import { Callout } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { useShell } from "~/ui/shell-context";

export const handle: PageHandle = { title: "Account" };

export const loader = memberLoader(async ({ services, viewer }) => ({
  ...(await accountSummary(services, viewer)),
  sendsMail: sendsMail(services.config),
}));

const done = (post: FormPost, message: string): Promise<Response> =>
  redirectWithNotice(post, "/dashboard/profile/account", message);

export const action = memberAction(
  byIntent({
    "change-email": (post) =>
      submit(post, changeEmail, ({ email, changed }) =>
        done(
          post,
          changed
            ? `Your email address is now ${email}.`
            : `Follow the link on its way to ${email} to finish the change.`,
        ),
      ),
    "change-password": (post) =>
      submit(post, changePassword, () => done(post, "Your password is changed.")),
    resend: (post) =>
      press(post, resendConfirmation, () => done(post, "A new confirmation link is on its way.")),
  }),
);

export default function Account(): ReactElement {
  const account = useLoaderData<typeof loader>();
  // A new notice means that a form was saved, so the passwords typed into it should go.
  const saved = useShell().notice?.id;

  return (
    <>
      <PageHeader title="Account" subtitle="How you log in. Only you can see this." />
      <section className="card flex flex-col gap-4 p-5">
        <h2>Email address</h2>
        <p className="flex flex-wrap items-center gap-2">
          <span className="min-w-0">{account.email}</span>
          {account.verified && <span className="badge bg-good-soft text-good">Confirmed</span>}
        </p>
        {account.pendingEmail && (
          <Callout>
            Your address changes to {account.pendingEmail} once you follow the link sent there.
          </Callout>
        )}
        {account.sendsMail && !account.verified && (
          <Callout>
            <p className="mb-3">
              Follow the link in your inbox to confirm this address. You need that to book a
              session.
            </p>
            <ActionButton fields={{ intent: "resend" }} className="button button-small text-ink">
              Send a new link
            </ActionButton>
          </Callout>
        )}
        {account.hasPassword ? (
          <ChangeEmailForm key={saved} />
        ) : (
          <p className="text-muted">Set a password to be able to change it.</p>
        )}
      </section>
      <section className="card flex flex-col gap-4 p-5">
        <h2>Password</h2>
        {account.usesGoogle && <p className="text-muted">You can log in with Google.</p>}
        {account.hasPassword ? (
          <ChangePasswordForm key={saved} />
        ) : (
          <a href="/auth/forgot-password" className="button self-start">
            Set a password
          </a>
        )}
      </section>
    </>
  );
}
