import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { Composer } from "~/features/posts/components/composer";
import { createPost } from "~/features/posts/create-post.server";
import { countUnpublished } from "~/features/posts/drafts.server";
import { isHashtagKey } from "~/features/posts/hashtags";
import { DRAFTS_PATH, previewPath } from "~/features/posts/paths";
import { savedNotice } from "~/features/posts/saved-notice";
import { POST_UPLOAD_RULES } from "~/features/posts/uploads";
import { memberAction } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import { randomToken } from "~/platform/tokens.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Create a post" };

export const loader = memberLoader(async ({ services, viewer, url }) => {
  const tag = url.searchParams.get("tag") ?? "";
  return {
    submissionKey: randomToken(12),
    caption: isHashtagKey(tag) ? `#${tag} ` : "",
    isAgeKnown: viewer.adultAt !== null,
    drafts: await countUnpublished(services.db, viewer.id),
  };
});

export const action = memberAction(
  (post) =>
    submit(post, createPost, (saved) =>
      post.form.get("step") === "preview"
        ? redirect(previewPath(saved.id))
        : redirectWithNotice(post, ...savedNotice(saved, post.viewer.timeZone)),
    ),
  POST_UPLOAD_RULES,
);

export default function Create(): ReactElement {
  const { drafts, ...composer } = useLoaderData<typeof loader>();

  return (
    <div className="page">
      <PageHeader title="Create a post">
        <a href={DRAFTS_PATH} className="button button-quiet button-small">
          Drafts {drafts > 0 && <span className="badge">{drafts}</span>}
        </a>
      </PageHeader>
      <Composer {...composer} />
    </div>
  );
}
