import type { ComponentProps, ReactElement } from "react";
import { PostList } from "~/features/posts/components/post-list";
import { EmptyState } from "~/ui/empty-state";

export function Explore({ posts }: Pick<ComponentProps<typeof PostList>, "posts">): ReactElement {
  return (
    <section id="explore" className="flex flex-col gap-6">
      <div>
        <h2 className="text-3xl">New from the community</h2>
        <p className="mt-2 text-muted">Posts that members chose to make public.</p>
      </div>
      {posts.length > 0 ? (
        <PostList
          posts={posts}
          className="gap-4 *:mb-4 *:break-inside-avoid sm:columns-2 lg:columns-3"
        />
      ) : (
        <EmptyState
          icon="image"
          title="No public posts yet"
          action={{ href: "/dashboard/create", label: "Write the first" }}
        >
          A post appears here when its author sets its audience to Public.
        </EmptyState>
      )}
    </section>
  );
}
