import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { timeAgo } from "~/common/time";
import { reportPath } from "~/features/moderation/paths";
import { ActionButton } from "~/ui/action-button";
import { Avatar } from "~/ui/avatar";
import { Icon } from "~/ui/icon";
import { Menu } from "~/ui/menu";
import type { Comment, PostCard, Thread } from "../card";
import { postPath, threadPath } from "../paths";
import { richText } from "./rich-text";

export interface CommentContext {
  post: PostCard;
  viewerId: number;
  now: number;
}

export function threadRows(thread: Thread, context: CommentContext): ReactElement {
  const { id, replies, earlierHref } = thread;

  return (
    <li key={id}>
      {commentRow(thread, id, context)}
      {earlierHref && (
        <a
          href={earlierHref}
          className="ml-13 flex min-h-11 items-center text-sm font-semibold text-muted hover:text-ink"
        >
          View earlier replies
        </a>
      )}
      {replies.length > 0 && (
        <ul className="ml-6 border-l pl-2 sm:pl-4" aria-label={`Replies to ${thread.name}`}>
          {replies.map((reply) => (
            <li key={reply.id}>{commentRow(reply, id, context)}</li>
          ))}
        </ul>
      )}
    </li>
  );
}

function commentRow(comment: Comment, threadId: number, context: CommentContext): ReactElement {
  const { id, authorId, name } = comment;
  const { post, now } = context;

  return (
    <div id={`comment-${id}`} tabIndex={-1} className="comment">
      <Avatar name={name} avatarId={comment.avatarId} size="sm" />
      <div>
        <a href={profilePath(authorId)} dir="auto">
          {name}
        </a>
        <span>{`${authorId === post.authorId ? "Author · " : ""}${timeAgo(comment.at, now)}`}</span>
        <p className="post-text" dir="auto">
          {richText(comment.text)}
        </p>
        <a
          href={`${threadPath(post.id, threadId)}&reply=${id}#comment-body`}
          aria-label={`Reply to ${name}`}
        >
          Reply
        </a>
      </div>
      {commentMenu(comment, context)}
    </div>
  );
}

function commentMenu(comment: Comment | Thread, { post, viewerId }: CommentContext): ReactElement {
  const { id, authorId, name } = comment;
  const hasReplies = "replies" in comment && comment.replies.length > 0;

  return (
    <Menu
      label={`Options for the comment by ${name}`}
      button={<Icon name="ellipsis" />}
      buttonClassName="icon-button text-muted"
    >
      {authorId !== viewerId && (
        <a href={reportPath("comment", id, postPath(post.id))} className="menu-item">
          Report comment
        </a>
      )}
      {(authorId === viewerId || post.authorId === viewerId) && (
        <ActionButton
          action={postPath(post.id)}
          fields={{ intent: "delete-comment", commentId: id }}
          className="menu-item text-bad"
        >
          {hasReplies ? "Delete with its replies" : "Delete comment"}
        </ActionButton>
      )}
    </Menu>
  );
}
