import type { ReactElement } from "react";
import { plural } from "~/common/numbers";
import { profilePath } from "~/common/paths";
import { Avatar } from "~/ui/avatar";
import { Icon } from "~/ui/icon";
import type { MentorCard as Card } from "../../directory/cards.server";
import { bookingPath, CONFIGURATION_PATH } from "../../paths";
import { priceLabel } from "../price-label";
import { ratingLabel } from "../rating";

function priceChip({ price, shortestMinutes }: Card): string {
  const rate = price === 0 ? "Free" : `${priceLabel(price)} / 15 mins`;
  return shortestMinutes === 15 ? rate : `${rate} · from ${shortestMinutes} mins`;
}

export function MentorCard({ card, isOwn }: { card: Card; isOwn: boolean }): ReactElement {
  const { id, name, bio, audience, reviewCount } = card;

  return (
    <li className="mentor-card card">
      <a href={profilePath(id)}>
        <Avatar name={name} avatarId={card.avatarId} size="lg" />
        <div>
          <h3 dir="auto">{name}</h3>
          {audience && <p>{audience}</p>}
        </div>
      </a>
      <p className="mentor-terms">
        <b>{priceChip(card)}</b>
        {reviewCount > 0 && (
          <span>
            <Icon name="star" />
            {`${ratingLabel(card.rating)} · ${plural(reviewCount, "review")}`}
          </span>
        )}
      </p>
      {bio && (
        <p dir="auto" className="mentor-bio">
          {bio}
        </p>
      )}
      <p className="mentor-dates">
        {"Available On Dates "}
        <b>{card.dates}</b>
      </p>
      {isOwn ? (
        <a href={CONFIGURATION_PATH} className="button button-small">
          Edit sessions
        </a>
      ) : (
        <a
          href={bookingPath(id, { date: card.firstDate })}
          className="button button-soft button-small"
          aria-label={`Book Now with ${name}`}
        >
          Book Now
        </a>
      )}
      <a
        href={profilePath(id)}
        className="button button-small"
        aria-label={`View Profile of ${name}`}
      >
        View Profile
      </a>
    </li>
  );
}
