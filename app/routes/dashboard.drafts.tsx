import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { zoneLabel } from "~/common/time";
import { DraftList } from "~/features/posts/components/draft-list";
import { unpublishedPosts } from "~/features/posts/drafts.server";
import { CREATE_PATH } from "~/features/posts/paths";
import { memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { useShell } from "~/ui/shell-context";

export const handle: PageHandle = { title: "Drafts" };

export const loader = memberLoader(({ services, viewer }) =>
  unpublishedPosts(services.db, viewer.id),
);

export default function Drafts(): ReactElement {
  const posts = useLoaderData<typeof loader>();
  const { now, timeZone } = useShell();

  return (
    <div className="page">
      <PageHeader
        title="Drafts"
        subtitle={`Only you can see these. Times are in ${zoneLabel(now, timeZone)}.`}
        back={{ href: CREATE_PATH, label: "Back to creating a post" }}
      />
      <DraftList title="Scheduled" posts={posts.filter((post) => !post.isDraft)} />
      <DraftList title="In progress" posts={posts.filter((post) => post.isDraft)} />
      {posts.length === 0 && (
        <EmptyState
          icon="pencil"
          title="No drafts"
          action={{ href: CREATE_PATH, label: "Create a post" }}
        >
          Posts that you save for later or schedule wait here.
        </EmptyState>
      )}
    </div>
  );
}
