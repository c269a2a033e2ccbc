import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { AuthPage } from "~/features/accounts/components/auth-page";
import { confirmEmail } from "~/features/accounts/confirm-email.server";
import { DEAD_LINKS } from "~/features/accounts/schema";
import { liveToken } from "~/http/account-link.server";
import { publicAction } from "~/http/action.server";
import { publicLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { ActionButton } from "~/ui/action-button";
import type { PageHandle } from "~/ui/document-title";

const TITLE = "Confirm your email address";

export const handle: PageHandle = { title: TITLE };

export const loader = publicLoader(async (visit) => ({
  token: await liveToken(visit, "confirm-email"),
}));

export const action = publicAction((post) =>
  press(post, confirmEmail, () =>
    redirectWithNotice(
      post,
      post.viewer ? "/dashboard/profile/account" : "/auth/login",
      "Your email address is confirmed.",
    ),
  ),
);

export default function VerifyEmail(): ReactElement {
  const { token } = useLoaderData<typeof loader>();

  return token ? (
    <AuthPage title={TITLE} subtitle="One press, and the address is yours on this site.">
      <ActionButton fields={{ token }} className="button button-primary" busyLabel="Processing...">
        Confirm my address
      </ActionButton>
    </AuthPage>
  ) : (
    <AuthPage title={TITLE} subtitle={DEAD_LINKS["confirm-email"]}>
      <a href="/dashboard/profile/account" className="button button-primary">
        Go to Settings
      </a>
    </AuthPage>
  );
}
