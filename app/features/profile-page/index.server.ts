import { DEFAULT_TIME_ZONE } from "~/common/time";
import { loadReviews } from "~/features/bookings/index.server";
import { loadMentorOffer } from "~/features/mentoring/index.server";
import { postsByMember, type PostPage } from "~/features/posts/index.server";
import type { Profile } from "~/features/profiles/index.server";
import type { Caller } from "~/platform/operation.server";

/** A profile with what the features above it add: the three profile routes all show this. */
export interface ProfilePageData {
  profile: Profile;
  offer: Awaited<ReturnType<typeof loadMentorOffer>>;
  reviews: Awaited<ReturnType<typeof loadReviews>> | null;
  posts: PostPage;
}

/** Reads as a visitor who is not signed in. */
export const ANY_VISITOR = 0;
/** Reads as a member with no tie to anyone, since nobody has this id. */
export const ANY_MEMBER = Number.MAX_SAFE_INTEGER;

export async function loadProfilePage(
  { services, viewer, url }: Caller & { url: URL },
  profile: Profile,
  readerId: number,
): Promise<ProfilePageData> {
  const { db } = services;
  const clock = { now: services.now(), timeZone: viewer?.timeZone ?? DEFAULT_TIME_ZONE };
  const isFirstPage = !url.searchParams.has("before");
  const offer = isFirstPage ? await loadMentorOffer(db, profile.id, clock) : null;
  // Posts start further down under a mentor's offer, so fewer are needed before the next page.
  const most = offer ? 4 : 12;

  return {
    profile,
    offer,
    reviews: offer && (await loadReviews(db, readerId, profile.id, clock.now)),
    posts: await postsByMember(db, { viewerId: readerId, url, most }, profile.id),
  };
}
