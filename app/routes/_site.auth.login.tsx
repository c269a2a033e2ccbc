import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { AuthPage } from "~/features/accounts/components/auth-page";
import { GoogleButton } from "~/features/accounts/components/google-button";
import { logIn } from "~/features/accounts/log-in.server";
import { logInSchema } from "~/features/accounts/schema";
import { publicAction } from "~/http/action.server";
import { signInAndContinue, signInPageLoader } from "~/http/sign-in.server";
import { submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { Form, Submit } from "~/ui/form/form";
import { EmailField, PasswordField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";

export const handle: PageHandle = { title: "Log in" };

export const loader = signInPageLoader;

export const action = publicAction((post) =>
  submit(post, logIn, (signIn) =>
    signInAndContinue(post.services, signIn, post.url.searchParams.get("returnTo")),
  ),
);

export default function LogIn(): ReactElement {
  const { returnTo, offersGoogle } = useLoaderData<typeof loader>();
  const form = useOperationForm(logInSchema);

  return (
    <AuthPage
      title="Welcome back"
      subtitle={
        <>
          New here?{" "}
          <a href={withQuery("/auth/signup", { returnTo })} className="link">
            Create an account
          </a>
        </>
      }
    >
      <Form form={form}>
        <EmailField field={form.fields.email} label="Email" />
        <PasswordField
          field={form.fields.password}
          label="Password"
          autoComplete="current-password"
        />
        <Submit busyLabel="Logging in...">Log in</Submit>
      </Form>
      <a href="/auth/forgot-password" className="link -my-2 self-center py-2.5">
        Forgot your password?
      </a>
      {offersGoogle && <GoogleButton returnTo={returnTo} />}
    </AuthPage>
  );
}
