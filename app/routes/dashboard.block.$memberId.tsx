import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { sameSitePath } from "~/common/paths";
import { BlockConfirmation, blockTitle } from "~/features/visibility/components/block-link";
import {
  blockMember,
  findOtherMember,
  muteMember,
  unblockMember,
  unmuteMember,
  type NamedMember,
} from "~/features/visibility/index.server";
import { PRIVACY_PATH } from "~/features/visibility/paths";
import { byIntent, memberAction, type FormPost } from "~/http/action.server";
import { idParam, memberLoader } from "~/http/loader.server";
import { backPath, notFound, redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { isRefusal } from "~/platform/refusal.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<NamedMember> = { title: blockTitle };

export const loader = memberLoader(async (visit) => {
  const { services, viewer } = visit;
  const member = await findOtherMember(services.db, viewer.id, idParam(visit, "memberId"));
  if (isRefusal(member)) throw notFound();
  return member;
});

const goBack = (post: FormPost, message: string): Promise<Response> =>
  redirectWithNotice(post, backPath(post, PRIVACY_PATH), message);

export const action = memberAction(
  byIntent({
    block: (post) =>
      press(
        post,
        blockMember,
        ({ name }) => {
          const next = sameSitePath(post.url.searchParams.get("returnTo"), PRIVACY_PATH);
          return redirectWithNotice(post, next, `${name} is blocked.`);
        },
        post.params,
      ),
    unblock: (post) => press(post, unblockMember, () => goBack(post, "Unblocked."), post.params),
    mute: (post) =>
      press(
        post,
        muteMember,
        ({ name }) => goBack(post, `${name} is muted. Their posts stay out of your feed.`),
        post.params,
      ),
    unmute: (post) => press(post, unmuteMember, () => goBack(post, "Unmuted."), post.params),
  }),
);

export default function Block(): ReactElement {
  const member = useLoaderData<typeof loader>();
  const [query] = useSearchParams();

  return (
    <DialogPage title={blockTitle(member)}>
      <BlockConfirmation member={member} returnTo={query.get("returnTo") ?? undefined} />
    </DialogPage>
  );
}
