import type { ReactElement } from "react";
import {
  LOG_OUT_TITLE,
  LogOutConfirmation,
} from "~/features/accounts/components/log-out-confirmation";
import { logOut } from "~/features/accounts/log-in.server";
import { memberAction } from "~/http/action.server";
import { sessionCookie } from "~/http/cookies.server";
import { memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: LOG_OUT_TITLE };

export const loader = memberLoader(() => null);

export const action = memberAction((post) =>
  press(post, logOut, async () =>
    redirectWithNotice(post, "/auth/login", "You are logged out.", {
      cookie: await sessionCookie(post.services, null),
    }),
  ),
);

export default function LogOut(): ReactElement {
  return (
    <DialogPage title={LOG_OUT_TITLE}>
      <LogOutConfirmation />
    </DialogPage>
  );
}
