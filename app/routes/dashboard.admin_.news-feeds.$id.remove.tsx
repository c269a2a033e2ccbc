import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { REMOVE_FEED_TITLE, RemoveFeed } from "~/features/news/components/remove-feed";
import { listFeeds, removeFeed } from "~/features/news/index.server";
import { FEEDS_PATH } from "~/features/news/paths";
import { guardedAction } from "~/http/action.server";
import { found, guardedLoader, idParam } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: REMOVE_FEED_TITLE };

export const loader = guardedLoader(admin, async (visit) => {
  const feedId = idParam(visit, "id");
  return found((await listFeeds(visit.services.db)).find(({ id }) => id === feedId));
});

export const action = guardedAction(admin, (post) =>
  press(
    post,
    removeFeed,
    () => redirectWithNotice(post, FEEDS_PATH, "The feed and its headlines were removed."),
    { feedId: idParam(post, "id") },
  ),
);

export default function ConfirmRemoveFeed(): ReactElement {
  return (
    <DialogPage title={REMOVE_FEED_TITLE}>
      <RemoveFeed {...useLoaderData<typeof loader>()} />
    </DialogPage>
  );
}
