import { useRef, type ReactElement } from "react";
import { HiddenFields } from "~/ui/action-button";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { useShell } from "~/ui/shell-context";
import type { PostCard, PostPage } from "../card";
import { MARK_PATH } from "../paths";
import { PostArticle } from "./post-article";
import { asShown, useMarks } from "./use-marks";
import { useSheet } from "./use-sheet";

export { plainText, type PostCard, type PostPage } from "../card";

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
  const form = useRef<HTMLFormElement>(null);
  const mark = useMarks(posts);
  const sheet = useSheet(form, posts);

  const articles = posts.map((post, index) => (
    <PostArticle
      key={post.id}
      post={asShown(post)}
      now={now}
      viewerId={viewer?.id}
      whole={whole}
      eager={index === 0}
    />
  ));
  if (!viewer) return <div className={className}>{articles}</div>;

  return (
    <>
      <form ref={form} method="post" action={MARK_PATH} className={className} onSubmit={mark}>
        <HiddenFields />
        {articles}
      </form>
      {sheet}
    </>
  );
}

export interface PagedPostsProps {
  /** The route's loader data. */
  data: { posts: PostPage };
  empty: ReactElement;
  /** Shown after the last post. */
  end?: ReactElement;
}

export function PagedPosts({ data, empty, end }: PagedPostsProps): ReactElement {
  const list = usePagedList(data, ({ posts }) => posts);
  if (list.items.length === 0) return empty;

  return (
    <>
      <PostList posts={list.items} />
      {list.nextHref ? <LoadMore list={list} /> : end}
    </>
  );
}
