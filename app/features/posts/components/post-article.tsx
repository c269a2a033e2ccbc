import { memo, type ReactElement } from "react";
import { plural, shortCount } from "~/common/numbers";
import { profilePath } from "~/common/paths";
import { timeAgo } from "~/common/time";
import { Avatar } from "~/ui/avatar";
import { Icon } from "~/ui/icon";
import { plainText, type PostCard } from "../card";
import { postPath, sharedPostPath } from "../paths";
import { postMedia } from "./post-media";
import { richText } from "./rich-text";

export interface PostArticleProps {
  post: PostCard;
  now: number;
  /** Absent where the post can only be read: for visitors, and in a preview. */
  viewerId?: number;
  /** On the post's own page, where a long text is shown whole. */
  whole?: boolean;
  eager?: boolean;
}

/** Made once, and not 120 times for each view of the feed. */
const ICONS = {
  more: Icon({ name: "ellipsis" }),
  like: Icon({ name: "heart" }),
  comment: Icon({ name: "message-circle" }),
  reshare: Icon({ name: "repeat-2" }),
  share: Icon({ name: "send" }),
  save: Icon({ name: "bookmark" }),
};

const AUDIENCE_NOTES = { members: "", connections: " · Connections", public: " · Public" };

/** The feed renders twenty of these for every view, so it has no hooks and few elements. */
export const PostArticle = memo(function PostArticle(props: PostArticleProps): ReactElement {
  const { post, now, viewerId, whole, eager = false } = props;
  const href = viewerId || !post.at ? postPath(post.id) : sharedPostPath(post.id);
  const clamped = !whole && isLong(plainText(post.text));

  return (
    <article id={`post-${post.id}`} className="post">
      {post.via && (
        <p className="post-via">
          {ICONS.reshare}
          {`${post.via.id === viewerId ? "You" : post.via.name} reshared`}
        </p>
      )}
      <header>
        <Avatar name={post.name} avatarId={post.avatarId} />
        <a href={profilePath(post.authorId)} dir="auto">
          {post.name}
        </a>
        <a href={href}>{byline(post, now)}</a>
        {viewerId && (
          <a href={`${href}/options`} aria-label="More options" data-sheet="options">
            {ICONS.more}
          </a>
        )}
      </header>
      {post.text.length > 0 && (
        <p className={clamped ? "post-text post-long" : "post-text"} dir="auto">
          {richText(post.text)}
        </p>
      )}
      {clamped && (
        <a href={href} className="post-more">
          Read the whole post
        </a>
      )}
      {postMedia(post, eager, whole)}
      {viewerId ? actions(post, href, viewerId) : totals(post)}
    </article>
  );
});

function isLong(text: string): boolean {
  return text.length > 600 || text.split("\n", 11).length > 10;
}

function byline({ at, audience, edited, paid }: PostCard, now: number): string {
  const when = at ? timeAgo(at, now) : "Not published";
  return `${when}${AUDIENCE_NOTES[audience]}${edited ? " · Edited" : ""}${paid ? " · Paid partnership" : ""}`;
}

const shown = (count: number): string | null => (count > 0 ? shortCount(count) : null);
const named = (name: string, count: number): string =>
  count > 0 ? `${name} (${shortCount(count)})` : name;

/** The buttons submit the one form around the list. */
function actions(post: PostCard, href: string, viewerId: number): ReactElement {
  const { id, liked = false, reshared = false, saved = false } = post;
  const canReshare = reshared || (post.audience !== "connections" && post.authorId !== viewerId);

  return (
    <footer>
      <button
        name={liked ? "unlike" : "like"}
        value={id}
        aria-label={named("Like", post.likes)}
        aria-pressed={liked}
      >
        {ICONS.like}
        {shown(post.likes)}
      </button>
      <a href={`${href}#comments`} aria-label={named("Comments", post.comments)}>
        {ICONS.comment}
        {shown(post.comments)}
      </a>
      {canReshare && (
        <button
          name={reshared ? "unreshare" : "reshare"}
          value={id}
          aria-label={named("Reshare", post.reshares)}
          aria-pressed={reshared}
        >
          {ICONS.reshare}
          {shown(post.reshares)}
        </button>
      )}
      <a href={`${href}/share`} aria-label="Share" data-sheet="share">
        {ICONS.share}
      </a>
      <button name={saved ? "unsave" : "save"} value={id} aria-label="Save" aria-pressed={saved}>
        {ICONS.save}
      </button>
    </footer>
  );
}

function totals({ at, likes, comments }: PostCard): ReactElement | null {
  if (!at) return null;
  return (
    <p className="post-totals">{`${plural(likes, "like")} · ${plural(comments, "comment")}`}</p>
  );
}
