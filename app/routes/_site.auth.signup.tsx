import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { AuthPage } from "~/features/accounts/components/auth-page";
import { GoogleButton } from "~/features/accounts/components/google-button";
import { POLICY_TITLE, PolicyLink } from "~/features/accounts/components/policy-link";
import { SHORTEST_PASSWORD, signUpSchema } from "~/features/accounts/schema";
import { signUp } from "~/features/accounts/sign-up.server";
import { publicAction } from "~/http/action.server";
import { signInAndContinue, signInPageLoader } from "~/http/sign-in.server";
import { submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { CheckboxField } from "~/ui/form/choice-fields";
import { Form, Submit } from "~/ui/form/form";
import { EmailField, PasswordField, TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { useShell } from "~/ui/shell-context";

export const handle: PageHandle = { title: "Sign up" };

export const loader = signInPageLoader;

export const action = publicAction((post) =>
  submit(post, signUp, (signIn) =>
    signInAndContinue(post.services, signIn, post.url.searchParams.get("returnTo")),
  ),
);

export default function SignUp(): ReactElement {
  const { returnTo, offersGoogle } = useLoaderData<typeof loader>();
  const { siteName, minimumAge } = useShell();
  const form = useOperationForm(signUpSchema);
  const { fields } = form;

  return (
    <AuthPage
      title={`Join ${siteName}`}
      subtitle={
        <>
          Already a member?{" "}
          <a href={withQuery("/auth/login", { returnTo })} className="link">
            Log in instead
          </a>
        </>
      }
    >
      <Form form={form}>
        <TextField field={fields.fullName} label="Full name" autoComplete="name" />
        <EmailField field={fields.email} label="Email" />
        <PasswordField
          field={fields.password}
          label="Password"
          hint={`${SHORTEST_PASSWORD} characters or more. A few words make a good one.`}
          autoComplete="new-password"
        />
        <CheckboxField
          field={fields.accept}
          label={`I accept the policy and I am ${minimumAge} or older`}
          hint={
            <>
              Read the <PolicyLink className="link">{POLICY_TITLE}</PolicyLink>.
            </>
          }
        />
        <Submit busyLabel="Signing up...">Sign up</Submit>
      </Form>
      {offersGoogle && <GoogleButton returnTo={returnTo} />}
    </AuthPage>
  );
}
