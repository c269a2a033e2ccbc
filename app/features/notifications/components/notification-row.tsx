import type { ReactElement } from "react";
import { timeAgo } from "~/common/time";
import { Avatar } from "~/ui/avatar";
import { Icon } from "~/ui/icon";
import type { IconName } from "~/ui/icon-names";
import type { Notification } from "../notification";
import { NOTIFICATIONS_PATH } from "../paths";

const BERRY = "text-berry";
const SAFFRON = "text-saffron-ink";
const GOOD = "text-good";
const BAD = "text-bad";

type Kind =
  | NonNullable<Notification["subtype"]>
  | Exclude<Notification["type"], "post_interaction" | "booking">;

const SYMBOLS: Record<Kind, [IconName, string]> = {
  like: ["heart", BERRY],
  comment: ["message-circle", SAFFRON],
  reply: ["message-circle", SAFFRON],
  mention: ["at-sign", SAFFRON],
  share: ["repeat-2", GOOD],
  follow: ["user", BERRY],
  friend_request: ["user-plus", BERRY],
  mutual_friend: ["users", BERRY],
  connection_accepted: ["user-check", GOOD],
  connection_rejected: ["user", BAD],
  user_booked: ["calendar", GOOD],
  requested: ["calendar", SAFFRON],
  confirmed: ["calendar-check", GOOD],
  completed: ["calendar-check", GOOD],
  moved: ["calendar", SAFFRON],
  reminder: ["clock", SAFFRON],
  declined: ["calendar-x", BAD],
  expired: ["calendar-x", BAD],
  cancelled: ["calendar-x", BAD],
  user_cancelled: ["calendar-x", BAD],
  no_show: ["calendar-x", BAD],
  review: ["star", SAFFRON],
  review_reply: ["star", SAFFRON],
  status_update: ["info", SAFFRON],
  urgent: ["circle-alert", BAD],
  direct_message: ["send", BERRY],
};

/** Its buttons belong to the `MarkingForm` around the list. */
export function NotificationRow(props: { notification: Notification; now: number }): ReactElement {
  const { id, type, subtype, actor, message, content, is_read, created_at } = props.notification;
  const [icon, tint] = SYMBOLS[subtype ?? (type as Kind)];
  const action = `${NOTIFICATIONS_PATH}?id=${id}`;

  return (
    <li className="notification" data-unread={is_read ? undefined : ""}>
      <button name="intent" value="open" formAction={action}>
        {actor && <Avatar name={actor.name} avatarId={actor.avatarId} />}
        <Icon name={icon} className={tint} />
        <span dir="auto">{message}</span>
        {content && <small dir="auto">{content}</small>}
        <time dateTime={created_at}>{timeAgo(Date.parse(created_at), props.now)}</time>
      </button>
      {!is_read && (
        <button
          name="intent"
          value="read"
          formAction={action}
          className="icon-button notification-dot"
          title="Mark as read"
          aria-label={`Mark as read: ${message}`}
        />
      )}
    </li>
  );
}
