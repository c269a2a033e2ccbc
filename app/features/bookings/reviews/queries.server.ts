import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { withQuery } from "~/common/paths";
import { visibleTo } from "~/features/visibility/index.server";
import { reviewsPath } from "../paths";

export interface Review {
  id: number;
  /** Null for a visitor, who is shown only the first name. */
  authorId: number | null;
  name: string;
  avatarId: string | null;
  rating: number;
  comment: string;
  reply: string | null;
  createdAt: number;
  /** Set where the viewer is the mentor and has yet to reply. */
  replyTo: number | null;
}

export interface RatingSummary {
  count: number;
  /** The sum of all ratings. */
  stars: number;
  /** From five stars down to one. */
  breakdown: { rating: number; count: number }[];
}

export interface Reviews extends RatingSummary {
  items: Review[];
  nextHref: string | null;
  /** The viewer's latest session with this mentor that they may still review. */
  reviewableId: number | null;
}

const countsByRating = prepared((db, $: Placeholders<{ mentorId: number }>) =>
  db
    .selectFrom("reviews")
    .select(({ fn }) => ["rating", fn.countAll<number>().as("count")])
    .where("mentor_id", "=", $.mentorId)
    .groupBy("rating"),
);

export async function ratingSummary(db: Db, mentorId: number): Promise<RatingSummary> {
  const rows = await countsByRating(db, { mentorId });
  return {
    count: rows.reduce((sum, { count }) => sum + count, 0),
    stars: rows.reduce((sum, { count, rating }) => sum + count * rating, 0),
    breakdown: [5, 4, 3, 2, 1].map(
      (rating) => rows.find((row) => row.rating === rating) ?? { rating, count: 0 },
    ),
  };
}

const reviewRows = prepared(
  (db, $: Placeholders<{ viewerId: number; mentorId: number; before: number; most: number }>) =>
    db
      .selectFrom("reviews")
      .innerJoin("members", "members.id", "seeker_id")
      .select([
        "reviews.id",
        "booking_id as bookingId",
        "seeker_id as authorId",
        "full_name as name",
        "avatar_id as avatarId",
        "rating",
        "comment",
        "reply",
        "reviews.created_at as createdAt",
      ])
      .where("mentor_id", "=", $.mentorId)
      .where("reviews.id", "<", $.before)
      .where(visibleTo($.viewerId, "seeker_id"))
      .orderBy("reviews.id", "desc")
      .limit($.most),
);

const unreviewed = prepared(
  (db, $: Placeholders<{ viewerId: number; mentorId: number; now: number }>) =>
    db
      .selectFrom("bookings")
      .leftJoin("reviews", "reviews.booking_id", "bookings.id")
      .select("bookings.id")
      .where("bookings.mentor_id", "=", $.mentorId)
      .where("bookings.seeker_id", "=", $.viewerId)
      .where("state", "in", ["confirmed", "completed"])
      .where("ends_at", "<=", $.now)
      .where("reviews.id", "is", null)
      .orderBy("bookings.id", "desc")
      .limit(1),
);

/** Newest first. A visitor has the id 0. The totals count every review, even those the viewer cannot see. */
export async function loadReviews(
  db: Db,
  viewerId: number,
  mentorId: number,
  now: number,
  { before = Number.MAX_SAFE_INTEGER, most = 5 }: { before?: number; most?: number } = {},
): Promise<Reviews> {
  const rows = await reviewRows(db, { viewerId, mentorId, before, most: most + 1 });
  const [reviewable] = await unreviewed(db, { viewerId, mentorId, now });

  const items = rows.slice(0, most).map(({ bookingId, ...review }) => ({
    ...review,
    ...(viewerId === 0 && {
      authorId: null,
      avatarId: null,
      name: review.name.split(" ")[0] ?? "",
    }),
    replyTo: viewerId === mentorId && review.reply === null ? bookingId : null,
  }));

  return {
    ...(await ratingSummary(db, mentorId)),
    items,
    nextHref:
      rows.length > most ? withQuery(reviewsPath(mentorId), { before: items.at(-1)?.id }) : null,
    reviewableId: reviewable?.id ?? null,
  };
}
