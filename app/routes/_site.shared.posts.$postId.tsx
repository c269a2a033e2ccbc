import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { postCard } from "~/features/posts/cards.server";
import { PostList, type PostCard } from "~/features/posts/components/post-list";
import { linkPreviewTags } from "~/features/posts/link-preview";
import { postPath } from "~/features/posts/paths";
import { idParam, publicLoader } from "~/http/loader.server";
import { notFound } from "~/http/responses.server";
import type { PageHandle } from "~/ui/document-title";
import { useShell } from "~/ui/shell-context";

export const handle: PageHandle<{ post: PostCard }> = {
  title: ({ post }) => `Post by ${post.name}`,
};

export const loader = publicLoader(async (visit) => {
  const { db, config } = visit.services;
  const post = await postCard(db, visit.viewer?.id ?? 0, idParam(visit, "postId"));
  if (!post?.at || post.audience !== "public") throw notFound();

  return { post, site: { name: config.SITE_NAME, origin: config.APP_URL } };
});

export const meta: MetaFunction<typeof loader> = ({ data }) =>
  data ? linkPreviewTags(data.post, data.site) : [];

export default function SharedPost(): ReactElement {
  const { post, site } = useLoaderData<typeof loader>();
  const returnTo = postPath(post.id);

  return (
    <div className="page gap-4">
      <h1 className="sr-only">Post by {post.name}</h1>
      <PostList posts={[post]} whole />
      {useShell().viewer ? (
        <a href={`${returnTo}#comments`} className="button self-center">
          See the comments
        </a>
      ) : (
        <section className="card flex flex-col items-center gap-2 px-6 py-8 text-center">
          <h2>Join the conversation</h2>
          <p className="text-muted">Like, comment and meet other creators on {site.name}.</p>
          <div className="mt-2 flex flex-wrap justify-center gap-3">
            <a href={withQuery("/auth/signup", { returnTo })} className="button button-primary">
              Join {site.name}
            </a>
            <a href={withQuery("/auth/login", { returnTo })} className="button">
              I have an account
            </a>
          </div>
        </section>
      )}
    </div>
  );
}
