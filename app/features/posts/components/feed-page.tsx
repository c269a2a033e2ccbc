import type { ReactElement, ReactNode } from "react";
import { Avatar } from "~/ui/avatar";
import { EmptyState } from "~/ui/empty-state";
import { Icon } from "~/ui/icon";
import { useViewer } from "~/ui/shell-context";
import { Tabs } from "~/ui/tabs";
import type { Feed } from "../feed.server";
import { CREATE_PATH, FEED_PATH, SAVED_PATH } from "../paths";
import { PagedPosts } from "./post-list";

const FOLLOWING_PATH = `${FEED_PATH}?tab=following`;
const DISCOVER_PATH = `${FEED_PATH}?tab=discover`;

export interface FeedPageProps {
  data: { posts: Feed; isOnboarding: boolean };
  /** The side column, which only wide screens show. */
  children: ReactNode;
}

export function FeedPage({ data, children }: FeedPageProps): ReactElement {
  const viewer = useViewer();
  const isFollowing = data.posts.tab === "following";

  return (
    <div className="page pt-4 md:pt-6 lg:grid lg:max-w-[64rem] lg:grid-cols-[40rem_minmax(0,1fr)] lg:items-start lg:gap-8">
      <div className="flex min-w-0 flex-col gap-4">
        <h1 className="sr-only">Home</h1>
        {data.isOnboarding && <FinishProfile />}
        <a href={CREATE_PATH} className="card group flex items-center gap-3 px-4 py-3">
          <Avatar name={viewer.name} avatarId={viewer.avatarId} />
          <span className="min-w-0 flex-1 truncate rounded-full bg-soft px-4 py-2 text-muted group-hover:text-ink">
            Share a photo or a thought
          </span>
          <Icon name="image" className="text-berry" />
        </a>
        <FeedTabs current={data.posts.tab} />
        <PagedPosts
          data={data}
          empty={isFollowing ? <NobodyFollowed /> : <NoPosts />}
          end={<CaughtUp isFollowing={isFollowing} />}
        />
      </div>
      <div className="hidden flex-col gap-4 lg:flex">{children}</div>
    </div>
  );
}

export function FeedTabs({ current }: { current: Feed["tab"] | "saved" }): ReactElement {
  return (
    <Tabs
      label="Feed"
      tabs={[
        { href: FOLLOWING_PATH, label: "Following", current: current === "following" },
        { href: DISCOVER_PATH, label: "Discover", current: current === "discover" },
        { href: SAVED_PATH, label: "Saved", current: current === "saved" },
      ]}
    />
  );
}

function FinishProfile(): ReactElement {
  return (
    <a
      href="/dashboard/onboarding"
      className="flex items-center gap-3 rounded-card bg-saffron-soft px-4 py-3 text-saffron-ink"
    >
      <Icon name="sparkles" />
      <span className="min-w-0 flex-1 text-sm">
        <strong className="block text-[0.9375rem] font-semibold">
          Finish setting up your profile
        </strong>
        Say what you make, so that the right creators find you.
      </span>
      <Icon name="chevron-right" />
    </a>
  );
}

function NobodyFollowed(): ReactElement {
  return (
    <EmptyState
      icon="users"
      title="Nothing here yet"
      action={{ href: "/dashboard/connect", label: "Find creators" }}
    >
      Your own posts, and those of people you follow or connect with, appear here.
    </EmptyState>
  );
}

function NoPosts(): ReactElement {
  return (
    <EmptyState
      icon="camera"
      title="No posts yet"
      action={{ href: CREATE_PATH, label: "Write the first post" }}
    >
      Show the community what you are working on.
    </EmptyState>
  );
}

function CaughtUp({ isFollowing }: { isFollowing: boolean }): ReactElement {
  return (
    <p className="py-4 text-center text-[0.9375rem] text-muted">
      You are all caught up.{" "}
      <a href={isFollowing ? DISCOVER_PATH : "/dashboard/connect"} className="link">
        {isFollowing ? "See posts from everyone" : "Find creators to follow"}
      </a>
    </p>
  );
}
