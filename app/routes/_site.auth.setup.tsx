import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { claimAdmin } from "~/features/accounts/claim-admin.server";
import { AuthPage } from "~/features/accounts/components/auth-page";
import { DEAD_LINKS } from "~/features/accounts/schema";
import { liveToken } from "~/http/account-link.server";
import { memberAction } from "~/http/action.server";
import { publicLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { ActionButton } from "~/ui/action-button";
import type { PageHandle } from "~/ui/document-title";
import { useShell } from "~/ui/shell-context";

const TITLE = "Set up this site";

export const handle: PageHandle = { title: TITLE };

export const loader = publicLoader(async (visit) => ({
  token: await liveToken(visit, "claim-admin"),
}));

export const action = memberAction((post) =>
  press(post, claimAdmin, () =>
    redirectWithNotice(post, "/dashboard/admin", "You are now this site's admin."),
  ),
);

export default function SetUp(): ReactElement {
  const { token } = useLoaderData<typeof loader>();
  const { viewer } = useShell();

  if (!token) {
    return (
      <AuthPage title={TITLE} subtitle={DEAD_LINKS["claim-admin"]}>
        <a href="/" className="button button-primary">
          Go to Home
        </a>
      </AuthPage>
    );
  }
  if (viewer) {
    return (
      <AuthPage
        title={TITLE}
        subtitle={`This link works once. It makes your account, ${viewer.name}, the admin.`}
      >
        <ActionButton
          fields={{ token }}
          className="button button-primary"
          busyLabel="Processing..."
        >
          Become the admin
        </ActionButton>
      </AuthPage>
    );
  }

  const returnTo = withQuery("/auth/setup", { token });
  return (
    <AuthPage
      title={TITLE}
      subtitle="This link makes one account the admin. First, you need that account."
    >
      <a href={withQuery("/auth/signup", { returnTo })} className="button button-primary">
        Create an account
      </a>
      <a href={withQuery("/auth/login", { returnTo })} className="button">
        I already have one
      </a>
    </AuthPage>
  );
}
