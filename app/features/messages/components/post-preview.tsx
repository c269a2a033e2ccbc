import type { ReactElement } from "react";
import { postPath } from "~/features/posts/paths";
import { Avatar } from "~/ui/avatar";
import { Picture } from "~/ui/picture";
import type { SharedPost } from "../events";

/** One line, for a post that is about to be sent. */
export function PostPreview({ post, label }: { post: SharedPost; label: string }): ReactElement {
  return (
    <div className="flex min-w-0 flex-1 items-center gap-3 rounded-[10px] bg-soft p-2 text-sm">
      {post.photo ? (
        <Picture
          photo={post.photo}
          alt=""
          sizes="40px"
          className="size-10 rounded-md object-cover"
        />
      ) : (
        <Avatar name={post.author_name} avatarId={post.author_profile_pic} />
      )}
      <div className="min-w-0">
        <p className="font-semibold">{label}</p>
        <p className="truncate text-muted" dir="auto">
          {[post.author_name, post.excerpt].filter(Boolean).join(": ")}
        </p>
      </div>
    </div>
  );
}

/** The post inside a message. */
export function PostCard({ post }: { post?: SharedPost }): ReactElement {
  if (!post) {
    return <p className="bubble-card p-3 text-sm text-muted">This post is not available to you.</p>;
  }

  return (
    <a href={postPath(post.id)} className="bubble-card text-sm hover:border-edge">
      <span className="flex items-center gap-2 p-2.5 font-semibold">
        <Avatar name={post.author_name} avatarId={post.author_profile_pic} size="sm" />
        <span className="sr-only">Post by </span>
        <bdi className="truncate">{post.author_name}</bdi>
      </span>
      {post.photo && (
        <Picture
          photo={post.photo}
          alt=""
          sizes="256px"
          className="aspect-4/3 w-full object-cover"
        />
      )}
      {post.excerpt && (
        <span className={`m-2.5 line-clamp-3 ${post.photo ? "" : "mt-0"}`} dir="auto">
          {post.excerpt}
        </span>
      )}
    </a>
  );
}
