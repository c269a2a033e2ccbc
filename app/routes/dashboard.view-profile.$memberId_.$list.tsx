import type { SerializeFrom } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { FollowList } from "~/features/network/components/follow-list";
import { followList } from "~/features/network/index.server";
import { CONNECT_PATH, FOLLOW_LISTS, followListPath } from "~/features/network/paths";
import { findProfile } from "~/features/profiles/index.server";
import { OWN_PROFILE_PATH } from "~/features/profiles/paths";
import { found, idParam, memberLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";
import { EmptyState } from "~/ui/empty-state";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";
import { useViewer } from "~/ui/shell-context";
import { Tabs } from "~/ui/tabs";

const WORDS = {
  followers: { label: "Followers", empty: "No followers yet" },
  following: { label: "Following", empty: "Not following anyone yet" },
};

export const handle: PageHandle<SerializeFrom<typeof loader>> = {
  title: ({ name, shown }) => `${WORDS[shown].label} · ${name}`,
};

export const loader = memberLoader(async (visit) => {
  const { services, viewer, params } = visit;
  const shown = found(FOLLOW_LISTS.find((name) => name === params.list));
  const { id, name, counts } = found(
    await findProfile(services.db, viewer.id, idParam(visit, "memberId")),
  );
  return { id, name, counts, shown, page: await followList(visit, id, shown) };
});

export default function Follows(): ReactElement {
  const data = useLoaderData<typeof loader>();
  const list = usePagedList(data, ({ page }) => page);
  const { id, name, counts, shown } = data;
  const profileHref = useViewer().id === id ? OWN_PROFILE_PATH : profilePath(id);

  const tabs = FOLLOW_LISTS.map((tab) => ({
    href: followListPath(id, tab),
    label: WORDS[tab].label,
    count: counts[tab],
    current: tab === shown,
  }));

  return (
    <div className="page">
      <PageHeader title={name} back={{ href: profileHref, label: "Back to the profile" }} />
      <Tabs label="Followers and following" tabs={tabs} replace />
      {list.items.length > 0 ? (
        <FollowList key={`${id}-${shown}`} list={list} />
      ) : (
        <EmptyState
          icon="users"
          title={WORDS[shown].empty}
          action={{ href: CONNECT_PATH, label: "Find creators" }}
        />
      )}
      <LoadMore list={list} />
    </div>
  );
}
