import type { ReactElement, ReactNode } from "react";
import { ReviewsBlock } from "~/features/bookings/components/reviews-block";
import { MentorSection } from "~/features/mentoring/components/mentor-section";
import { TieCounts } from "~/features/network/components/tie-counts";
import { PostList } from "~/features/posts/components/post-list";
import { ProfileHeader } from "~/features/profiles/components/profile-header";
import { EmptyState, type EmptyStateProps } from "~/ui/empty-state";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { Section } from "~/ui/section";
import type { ProfilePageData } from "../index.server";

export interface ProfilePageProps {
  data: ProfilePageData;
  /** Above the header. */
  banner?: ReactNode;
  menu?: ReactNode;
  /** Whether its owner is looking at it as others do. */
  preview?: boolean;
  /** What to say and offer when there are no posts. */
  withoutPosts: Pick<EmptyStateProps, "children" | "action">;
  /** The header's buttons. */
  children?: ReactNode;
}

export function ProfilePage(props: ProfilePageProps): ReactElement {
  const { data, banner, menu, preview, withoutPosts, children } = props;
  const { profile, offer, reviews } = data;
  const list = usePagedList(data, ({ posts }) => posts);

  return (
    <div className="page">
      {banner}
      <ProfileHeader profile={profile} counts={<TieCounts profile={profile} />} menu={menu}>
        {children}
      </ProfileHeader>
      {offer && <MentorSection offer={offer} place={preview ? "preview" : "profile"} />}
      {reviews && <ReviewsBlock reviews={reviews} />}
      <Section title="Posts">
        {list.items.length > 0 ? (
          <PostList posts={list.items} />
        ) : (
          <EmptyState icon="image" title="No posts yet" {...withoutPosts} />
        )}
        <LoadMore list={list} />
      </Section>
    </div>
  );
}
