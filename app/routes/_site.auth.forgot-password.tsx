import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { AuthPage } from "~/features/accounts/components/auth-page";
import { requestPasswordReset } from "~/features/accounts/reset-password.server";
import { forgotPasswordSchema } from "~/features/accounts/schema";
import { publicAction } from "~/http/action.server";
import { publicLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import { sendsMail } from "~/platform/mail/mailer.server";
import type { PageHandle } from "~/ui/document-title";
import { Form, Submit } from "~/ui/form/form";
import { EmailField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";

export const handle: PageHandle = { title: "Forgot Password" };

export const loader = publicLoader(({ services }) => ({ sendsMail: sendsMail(services.config) }));

export const action = publicAction((post) =>
  submit(post, requestPasswordReset, () => {
    const message = sendsMail(post.services.config)
      ? "If that address has an account, a reset link is on its way. It works for an hour."
      : "If that address has an account, a reset link is waiting with the person who runs this site. Ask them for it within an hour.";
    return redirectWithNotice(post, "/auth/forgot-password", message, { tone: "info" });
  }),
);

export default function ForgotPassword(): ReactElement {
  const { sendsMail } = useLoaderData<typeof loader>();
  const form = useOperationForm(forgotPasswordSchema);
  const subtitle = sendsMail
    ? "Enter your email address to get a link for choosing a new password."
    : "This site has no mail service, so your reset link goes to the person who runs it.";

  return (
    <AuthPage title="Forgot Password" subtitle={subtitle}>
      <Form form={form}>
        <EmailField field={form.fields.email} label="Email" />
        <Submit busyLabel="Please wait...">Send Reset Link</Submit>
      </Form>
      <a href="/auth/login" className="link -my-2 self-center py-2.5">
        Back to Login
      </a>
    </AuthPage>
  );
}
