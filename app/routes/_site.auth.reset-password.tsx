import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { AuthPage } from "~/features/accounts/components/auth-page";
import { resetPassword } from "~/features/accounts/reset-password.server";
import { DEAD_LINKS, resetPasswordSchema, SHORTEST_PASSWORD } from "~/features/accounts/schema";
import { liveToken } from "~/http/account-link.server";
import { publicAction } from "~/http/action.server";
import { publicLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { Form, Submit } from "~/ui/form/form";
import { PasswordField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";

export const handle: PageHandle = { title: "Reset Password" };

export const loader = publicLoader(async (visit) => ({
  token: await liveToken(visit, "reset-password"),
}));

export const action = publicAction((post) =>
  submit(post, resetPassword, () =>
    redirectWithNotice(post, "/auth/login", "Your password is reset. Log in with the new one."),
  ),
);

export default function ResetPassword(): ReactElement {
  const { token } = useLoaderData<typeof loader>();
  const form = useOperationForm(resetPasswordSchema);

  if (!token) {
    return (
      <AuthPage title="Reset Password" subtitle={DEAD_LINKS["reset-password"]}>
        <a href="/auth/forgot-password" className="button button-primary">
          Get a new link
        </a>
      </AuthPage>
    );
  }
  return (
    <AuthPage
      title="Reset Password"
      subtitle="Choosing a new password logs you out on every device."
    >
      <Form form={form} values={{ token }}>
        <PasswordField
          field={form.fields.password}
          label="New password"
          hint={`${SHORTEST_PASSWORD} characters or more.`}
          autoComplete="new-password"
        />
        <Submit>Reset Password</Submit>
      </Form>
    </AuthPage>
  );
}
