import type { ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { profilePath, withQuery } from "~/common/paths";
import { ReportLink } from "~/features/moderation/components/report-link";
import { BlockLink } from "~/features/visibility/components/block-link";
import { blockPath } from "~/features/visibility/paths";
import { ActionButton } from "~/ui/action-button";
import { Confirmation } from "~/ui/confirmation";
import { DialogLink } from "~/ui/dialog";
import { Icon } from "~/ui/icon";
import type { IconName } from "~/ui/icon-names";
import { useViewer } from "~/ui/shell-context";
import type { PostCard } from "../card";
import { deletePostPath, editPostPath, FEED_PATH, postPath, sharedPostPath } from "../paths";
import { CopyLink } from "./copy-link";

export const SHEET_TITLES = {
  options: "Post options",
  share: "Share this post",
  delete: "Delete this post?",
};

export type SheetName = keyof typeof SHEET_TITLES;

interface SheetProps {
  name: SheetName;
  post: PostCard;
  origin: string;
}

/** What a card's links lead to: a dialog with script, and a page without. */
export function PostSheet({ name, post, origin }: SheetProps): ReactElement {
  if (name === "delete") return <DeleteConfirmation postId={post.id} />;
  return name === "share" ? <Share post={post} origin={origin} /> : <Options post={post} />;
}

function item(icon: IconName, text: string): ReactElement {
  return (
    <>
      <Icon name={icon} />
      <span className="min-w-0">{text}</span>
    </>
  );
}

function Options({ post }: { post: PostCard }): ReactElement {
  const { id, authorId, name } = post;

  if (authorId === useViewer().id) {
    return (
      <div className="-mx-3">
        <a href={editPostPath(id)} className="menu-item">
          {item("pencil", "Edit post")}
        </a>
        <DeleteLink
          postId={id}
          className="menu-item text-bad"
          label={item("trash", "Delete post")}
        />
      </div>
    );
  }

  return (
    <div className="-mx-3">
      <a href={profilePath(authorId)} className="menu-item">
        {item("user", "View profile")}
      </a>
      <ActionButton
        action={blockPath(authorId)}
        fields={{ intent: "mute", returnTo: FEED_PATH }}
        className="menu-item"
      >
        {item("bell-off", `Mute ${name}`)}
      </ActionButton>
      <ReportLink kind="post" id={id} />
      <BlockLink member={{ id: authorId, name }} returnTo={FEED_PATH} />
    </div>
  );
}

export function DeleteLink(props: {
  postId: number;
  className: string;
  label: ReactElement | string;
}): ReactElement {
  const { postId, ...link } = props;
  return (
    <DialogLink href={deletePostPath(postId)} title={SHEET_TITLES.delete} {...link}>
      <DeleteConfirmation postId={postId} />
    </DialogLink>
  );
}

function DeleteConfirmation({ postId }: { postId: number }): ReactElement {
  return (
    <Confirmation
      action={deletePostPath(postId)}
      text="Its photos or video, likes and comments go with it. This action cannot be undone."
      confirmLabel="Delete"
      cancelHref={postPath(postId)}
    />
  );
}

const WHO_CAN_OPEN = {
  public: "Anyone with this link can see the post.",
  members: "Only members who are logged in can open this link.",
  connections: "Only the author's connections can open this link.",
};

function Share({ post, origin }: Omit<SheetProps, "name">): ReactElement {
  const isPublic = post.audience === "public";
  const url = origin + (isPublic ? sharedPostPath(post.id) : postPath(post.id));
  const canShare = useHydrated() && "share" in navigator;

  return (
    <>
      <CopyLink url={url} hint={WHO_CAN_OPEN[post.audience]} />
      <div className="-mx-3 mt-3">
        <a href={`/dashboard/messages?share=${post.id}`} className="menu-item">
          {item("send", "Send in a message")}
        </a>
        <a
          href={withQuery("https://wa.me/", { text: url })}
          target="_blank"
          rel="noopener noreferrer"
          className="menu-item"
        >
          {item("message-circle", "Share on WhatsApp")}
        </a>
        {canShare && (
          <button
            type="button"
            className="menu-item"
            // It rejects when the member closes the phone's own sheet.
            onClick={() => navigator.share({ url }).catch(() => undefined)}
          >
            {item("share-2", "Share with another app")}
          </button>
        )}
      </div>
    </>
  );
}
