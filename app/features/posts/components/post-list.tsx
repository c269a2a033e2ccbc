import type { ReactElement } from "react";
import { HiddenFields } from "~/ui/action-button";
import { useShell } from "~/ui/shell-context";
import type { PostCard } from "../card";
import { PostArticle } from "./post-article";

export type { PostCard, PostPage } from "../card";

export interface PostListProps {
  posts: PostCard[];
  /** Shows long texts whole. */
  whole?: boolean;
  /** Replaces the single column. */
  className?: string;
}

/** Posts with their buttons, or only to read for a visitor. It holds a form, so put it in none. */
export function PostList(props: PostListProps): ReactElement {
  const { posts, whole, className = "flex flex-col gap-4" } = props;
  const { viewer, now } = useShell();

  const articles = posts.map((post, index) => (
    <PostArticle
      key={post.id}
      post={post}
      now={now}
      viewerId={post.at ? viewer?.id : undefined}
      whole={whole}
      eager={index === 0}
    />
  ));
  if (!viewer) return <div className={className}>{articles}</div>;

  return (
    <form method="post" action="/dashboard/posts/mark" className={className}>
      <HiddenFields />
      {articles}
    </form>
  );
}
