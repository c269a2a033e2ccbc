import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { PagedPosts } from "~/features/posts/components/post-list";
import { hashtagKey, isHashtagKey } from "~/features/posts/hashtags";
import { postsWithTag } from "~/features/posts/lists.server";
import { CREATE_PATH, FEED_PATH } from "~/features/posts/paths";
import { memberLoader } from "~/http/loader.server";
import { notFound } from "~/http/responses.server";
import type { PageHandle } from "~/ui/document-title";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle<{ tag: string }> = { title: ({ tag }) => `#${tag}` };

export const loader = memberLoader(async ({ services, viewer, url, params }) => {
  const tag = hashtagKey(params.tag ?? "");
  if (!isHashtagKey(tag)) throw notFound();
  return { tag, posts: await postsWithTag(services.db, { viewerId: viewer.id, url }, tag) };
});

export default function Hashtag(): ReactElement {
  const data = useLoaderData<typeof loader>();
  const write = {
    href: withQuery(CREATE_PATH, { tag: data.tag }),
    label: "Post with this hashtag",
  };
  const empty = (
    <EmptyState icon="hash" title="No posts with this hashtag yet" action={write}>
      Yours can be the first.
    </EmptyState>
  );

  return (
    <div className="page gap-4">
      <PageHeader title={`#${data.tag}`} back={{ href: FEED_PATH, label: "Back to the feed" }}>
        {data.posts.items.length > 0 && (
          <a href={write.href} className="button button-soft button-small">
            {write.label}
          </a>
        )}
      </PageHeader>
      <PagedPosts data={data} empty={empty} />
    </div>
  );
}
