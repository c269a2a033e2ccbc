import type { ReactElement } from "react";
import { plural } from "~/common/numbers";
import { excerpt } from "~/common/text";
import { formatDateTime } from "~/common/time";
import { Icon } from "~/ui/icon";
import { Picture } from "~/ui/picture";
import { useShell } from "~/ui/shell-context";
import { plainText, type Unpublished } from "../card";
import { editPostPath, previewPath } from "../paths";

export function DraftList({
  title,
  posts,
}: {
  title: string;
  posts: Unpublished[];
}): ReactElement | null {
  const { timeZone } = useShell();
  if (posts.length === 0) return null;

  return (
    <section className="flex flex-col gap-3">
      <h2>{title}</h2>
      <ul className="card divide-y">
        {posts.map((post) => (
          <DraftRow key={post.card.id} post={post} timeZone={timeZone} />
        ))}
      </ul>
    </section>
  );
}

function DraftRow({ post, timeZone }: { post: Unpublished; timeZone: string }): ReactElement {
  const { id, text, photos, video } = post.card;
  const summary = excerpt(plainText(text), 120) || "No caption";

  return (
    <li className="flex items-center gap-1 pr-2">
      <a href={previewPath(id)} className="group flex min-w-0 flex-1 items-center gap-3 p-3">
        {photos?.[0] ? (
          <Picture
            photo={photos[0]}
            alt=""
            sizes="64px"
            className="size-16 shrink-0 rounded-[10px] object-cover"
          />
        ) : (
          <span className="grid size-16 shrink-0 place-items-center rounded-[10px] bg-soft text-muted">
            <Icon name={video ? "video" : "message-square-text"} />
          </span>
        )}
        <span className="min-w-0">
          <span className="line-clamp-2 font-medium group-hover:underline" dir="auto">
            {summary}
          </span>
          <span className="block text-sm text-muted">{statusOf(post, timeZone)}</span>
        </span>
      </a>
      <a href={editPostPath(id)} className="icon-button" aria-label={`Edit: ${summary}`}>
        <Icon name="pencil" />
      </a>
    </li>
  );
}

function statusOf({ card, isDraft, scheduledAt }: Unpublished, timeZone: string): string {
  if (card.video?.state === "failed") return "Its video could not be prepared";
  if (!isDraft) return scheduledAt ? formatDateTime(scheduledAt, timeZone) : "Preparing its video";
  if (card.video) return "Video";
  return card.photos ? plural(card.photos.length, "photo") : "Text";
}
