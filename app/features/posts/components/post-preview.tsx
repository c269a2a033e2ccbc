import { useRevalidator } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime, zoneLabel } from "~/common/time";
import { ActionButton } from "~/ui/action-button";
import { Callout } from "~/ui/notice";
import { useShell } from "~/ui/shell-context";
import { useSocketEvent } from "~/ui/socket";
import type { Unpublished } from "../card";
import { editPostPath, previewPath } from "../paths";
import { PostArticle } from "./post-article";
import { DeleteLink } from "./post-sheet";

export function PostPreview({ post }: { post: Unpublished }): ReactElement {
  const { card, isDraft, scheduledAt } = post;
  const { now, timeZone } = useShell();
  const time =
    scheduledAt &&
    scheduledAt > now &&
    `${formatDateTime(scheduledAt, timeZone)}, ${zoneLabel(scheduledAt, timeZone)}`;

  // Its author is notified when a waiting post goes out, and the loader then leads to the post.
  useSocketEvent("new_notification", useRevalidator().revalidate);

  const send = (label: string, className: string, atOnce: string): ReactElement => (
    <ActionButton
      action={previewPath(card.id)}
      fields={{ atOnce }}
      className={className}
      busyLabel="Saving..."
    >
      {label}
    </ActionButton>
  );

  return (
    <>
      <Callout>
        {isDraft &&
          `This is a draft, and only you can see it.${time ? ` Its chosen time is ${time}.` : ""}`}
        {!isDraft &&
          (time
            ? `It will be published on ${time}.`
            : "It will be published as soon as its video is ready.")}
      </Callout>
      <PostArticle post={card} now={now} whole eager />
      <div className="flex flex-wrap gap-3">
        {isDraft && send(time ? "Schedule" : "Post", "button button-primary px-10", "")}
        {time && send("Post now", "button", "on")}
        <a href={editPostPath(card.id)} className="button">
          Edit
        </a>
        <DeleteLink postId={card.id} className="button button-quiet ml-auto" label="Delete" />
      </div>
    </>
  );
}
