import { DEFAULT_TIME_ZONE } from "~/common/time";
import { loadReviews } from "~/features/bookings/index.server";
import { loadMentorOffer } from "~/features/mentoring/index.server";
import { postsByMember, type PostPage } from "~/features/posts/index.server";
import type { Profile } from "~/features/profiles/index.server";
import type { Caller } from "~/platform/operation.server";

type Reviews = Awaited<ReturnType<typeof loadReviews>>;

/** A profile with what the features above it add: the three profile routes all show this. */
export interface ProfilePageData {
  profile: Profile;
  offer: Awaited<ReturnType<typeof loadMentorOffer>>;
  reviews: Reviews | null;
  posts: PostPage;
}

/** A mentor's page holds three things, so it starts with fewer posts and reviews. */
const SHOWN = { posts: 12, mentorsPosts: 3, reviews: 3 };

export async function loadProfilePage(
  caller: Caller & { url: URL },
  profile: Profile,
  readerId: number,
): Promise<ProfilePageData> {
  const { services, viewer, url } = caller;
  const { db } = services;
  const clock = { now: services.now(), timeZone: viewer?.timeZone ?? DEFAULT_TIME_ZONE };
  const isFirstPage = !url.searchParams.has("before");
  const offer = isFirstPage ? await loadMentorOffer(db, profile.id, clock) : null;
  const most = offer ? SHOWN.mentorsPosts : SHOWN.posts;

  return {
    profile,
    offer,
    reviews: offer && (await latestReviews(caller, profile.id, readerId)),
    posts: await postsByMember(db, { viewerId: readerId, url, most }, profile.id),
  };
}

/** A member's blocks hold even where they read the page as somebody else. */
async function latestReviews(
  { services: { db, now }, viewer }: Caller,
  mentorId: number,
  readerId: number,
): Promise<Reviews> {
  const readAs = (id: number): Promise<Reviews> =>
    loadReviews(db, id, mentorId, now(), { most: SHOWN.reviews });

  const reviews = await readAs(readerId);
  if (!viewer || viewer.id === readerId) return reviews;

  const visibleIds = (await readAs(viewer.id)).items.map(({ id }) => id);
  return { ...reviews, items: reviews.items.filter(({ id }) => visibleIds.includes(id)) };
}
