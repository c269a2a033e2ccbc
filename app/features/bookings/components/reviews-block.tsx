import { useLocation } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { plural } from "~/common/numbers";
import { profilePath } from "~/common/paths";
import { timeAgo } from "~/common/time";
import { ratingLabel, ratingOf } from "~/features/mentoring/components/rating";
import { ReportLink } from "~/features/moderation/components/report-link";
import { Avatar } from "~/ui/avatar";
import { Icon } from "~/ui/icon";
import { Menu } from "~/ui/menu";
import { useShell } from "~/ui/shell-context";
import { sessionPath } from "../paths";
import type { RatingSummary, Review, Reviews } from "../reviews/queries.server";
import { ReviewForm } from "./review-form";
import { Stars } from "./stars";

/** `more` replaces the link to further reviews. */
export function ReviewsBlock({
  reviews,
  more,
}: {
  reviews: Reviews;
  more?: ReactNode;
}): ReactElement {
  const { count, items, nextHref, reviewableId } = reviews;
  const { now, viewer } = useShell();
  const { pathname } = useLocation();

  return (
    <section className="card flex flex-col gap-5 p-5" aria-labelledby="reviews">
      <h2 id="reviews">Reviews & Ratings</h2>
      {count > 0 ? (
        <Breakdown summary={reviews} />
      ) : (
        <p className="-mt-3 text-muted">
          No reviews yet. Only members who have attended a session can write one.
        </p>
      )}

      {reviewableId && (
        <div className="flex flex-col gap-3 border-t pt-5">
          <h3>Add a Review</h3>
          <ReviewForm key={reviewableId} bookingId={reviewableId} returnTo={pathname} />
        </div>
      )}

      {items.length > 0 && (
        <ul className="flex flex-col gap-5 border-t pt-5">
          {items.map((review) => (
            <ReviewItem key={review.id} review={review} now={now} viewerId={viewer?.id} />
          ))}
        </ul>
      )}
      {more ??
        (nextHref && (
          <a href={nextHref} className="button self-center">
            More reviews
          </a>
        ))}
    </section>
  );
}

function Breakdown({
  summary: { count, stars, breakdown },
}: {
  summary: RatingSummary;
}): ReactElement {
  const average = ratingLabel(ratingOf({ count, stars }));

  return (
    <div className="flex items-center gap-6">
      <p className="flex shrink-0 flex-col items-center gap-1">
        <span className="font-display text-4xl font-semibold tabular-nums">{average}</span>
        <Stars rating={Number(average)} />
        <span className="text-sm text-muted">{plural(count, "review")}</span>
      </p>
      <ul className="flex min-w-0 flex-1 flex-col gap-0.5 text-sm text-muted tabular-nums">
        {breakdown.map((row) => (
          <li key={row.rating} className="flex items-center gap-2">
            <span className="w-12 shrink-0">{plural(row.rating, "star")}</span>
            <progress className="meter" value={row.count} max={count} aria-hidden="true" />
            <span className="min-w-6 shrink-0 text-right">{row.count}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function ReviewItem({
  review,
  now,
  viewerId,
}: {
  review: Review;
  now: number;
  viewerId?: number;
}): ReactElement {
  const { authorId, name, replyTo } = review;

  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-3">
      <Avatar name={name} avatarId={review.avatarId} />
      <div>
        <p className="font-semibold" dir="auto">
          {authorId ? (
            <a href={profilePath(authorId)} className="hover:underline">
              {name}
            </a>
          ) : (
            name
          )}
        </p>
        <p className="flex items-center gap-2 text-sm text-muted">
          <Stars rating={review.rating} /> {timeAgo(review.createdAt, now)}
        </p>
      </div>
      {authorId && authorId !== viewerId && (
        <Menu
          button={<Icon name="ellipsis" />}
          label={`More about the review by ${name}`}
          buttonClassName="icon-button -mr-2 text-muted"
        >
          <ReportLink kind="review" id={review.id} />
        </Menu>
      )}
      <div className="col-span-3 sm:col-span-2 sm:col-start-2">
        <ReviewText comment={review.comment} reply={review.reply} />
        {replyTo && (
          <a
            href={sessionPath(replyTo, "reply")}
            className="button button-small mt-2"
            aria-label={`Reply to ${name}`}
          >
            Reply
          </a>
        )}
      </div>
    </li>
  );
}

export function ReviewText({ comment, reply }: Pick<Review, "comment" | "reply">): ReactElement {
  return (
    <>
      <p className="prose-text mt-1.5" dir="auto">
        {comment}
      </p>
      {reply && (
        <div className="mt-2 rounded-[10px] bg-soft px-3 py-2 text-sm">
          <p className="font-semibold">Mentor's reply</p>
          <p className="prose-text" dir="auto">
            {reply}
          </p>
        </div>
      )}
    </>
  );
}
