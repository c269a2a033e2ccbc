import type { ReactElement } from "react";
import { logIn } from "~/features/accounts/log-in.server";
import { logInSchema } from "~/features/accounts/schema";
import { publicAction } from "~/http/action.server";
import { publicLoader } from "~/http/loader.server";
import { signInAndContinue } from "~/http/sign-in.server";
import { submit } from "~/http/submit.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";
import { Form, Submit } from "~/ui/form/form";
import { EmailField, PasswordField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";

export const handle: PageHandle = { title: "Log in" };

export const loader = publicLoader(() => null);

export const action = publicAction((post) =>
  submit(post, logIn, (signIn) =>
    signInAndContinue(post.services, signIn, post.url.searchParams.get("returnTo")),
  ),
);

export default function LogIn(): ReactElement {
  const form = useOperationForm(logInSchema);

  return (
    <DialogPage title="Log in">
      <Form form={form}>
        <EmailField field={form.fields.email} label="Email" />
        <PasswordField
          field={form.fields.password}
          label="Password"
          autoComplete="current-password"
        />
        <Submit busyLabel="Logging in...">Log in</Submit>
      </Form>
    </DialogPage>
  );
}
