import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { sameSitePath } from "~/common/paths";
import {
  RemovalConfirmation,
  removalTitle,
  type RemovalProps,
} from "~/features/network/components/remove-connection";
import { removeConnection } from "~/features/network/index.server";
import { hubPath } from "~/features/network/paths";
import { findOtherMember } from "~/features/visibility/index.server";
import { memberAction } from "~/http/action.server";
import { idParam, memberLoader } from "~/http/loader.server";
import { notFound, redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { isRefusal } from "~/platform/refusal.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<RemovalProps> = { title: removalTitle };

const returnPath = (url: URL): string =>
  sameSitePath(url.searchParams.get("returnTo"), hubPath("connections"));

export const loader = memberLoader(async (visit) => {
  const { services, viewer, url } = visit;
  const member = await findOtherMember(services.db, viewer.id, idParam(visit, "memberId"));
  if (isRefusal(member)) throw notFound();
  return { member, returnTo: returnPath(url) };
});

export const action = memberAction((post) =>
  press(
    post,
    removeConnection,
    () => redirectWithNotice(post, returnPath(post.url), "Connection removed."),
    post.params,
  ),
);

export default function RemoveConnection(): ReactElement {
  const removal = useLoaderData<typeof loader>();

  return (
    <DialogPage title={removalTitle(removal)}>
      <RemovalConfirmation {...removal} />
    </DialogPage>
  );
}
