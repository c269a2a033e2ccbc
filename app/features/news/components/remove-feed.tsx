import type { ReactElement } from "react";
import { Confirmation } from "~/ui/confirmation";
import { FEEDS_PATH, removeFeedPath } from "../paths";

export const REMOVE_FEED_TITLE = "Remove this feed?";

export function RemoveFeed({ id, name }: { id: number; name: string }): ReactElement {
  return (
    <Confirmation
      action={removeFeedPath(id)}
      text={`The headlines from “${name}” will leave Trending news.`}
      confirmLabel="Remove feed"
      cancelHref={FEEDS_PATH}
    />
  );
}
