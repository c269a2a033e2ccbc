import { plural } from "~/common/numbers";
import type { BookingSubtype, NetworkType, NotificationType, PostSubtype } from "./notification";

const DEEDS: Record<PostSubtype | NetworkType, [title: string, deed: string]> = {
  like: ["New like", "liked your post"],
  comment: ["New comment", "commented on your post"],
  reply: ["New reply", "replied to your comment"],
  mention: ["New mention", "mentioned you"],
  share: ["New reshare", "reshared your post"],
  follow: ["New follower", "started following you"],
  friend_request: ["Connection request", "sent you a connection request"],
  mutual_friend: ["Mutual connection", "has a connection in common with you"],
  connection_accepted: ["New connection", "accepted your connection request"],
  connection_rejected: ["Connection request declined", "declined your connection request"],
};

const BOOKING_TITLES: Record<BookingSubtype, string> = {
  user_booked: "New booking",
  requested: "Booking request",
  confirmed: "Session confirmed",
  declined: "Request declined",
  expired: "Request expired",
  moved: "Session moved",
  cancelled: "Session cancelled",
  user_cancelled: "Session cancelled",
  reminder: "Session reminder",
  completed: "Session completed",
  no_show: "Missed session",
  review: "New review",
  review_reply: "Reply to your review",
};

interface Facts {
  type: NotificationType;
  subtype: string;
  message: string | null;
  actorName: string | null;
  secondActorName: string | null;
  tally: number;
}

export function wordNotification(facts: Facts): { title: string; message: string } {
  const { type, subtype, tally } = facts;
  const message = facts.message ?? "";

  switch (type) {
    case "booking":
      return { title: BOOKING_TITLES[subtype as BookingSubtype], message };
    case "status_update":
      return { title: "Update", message };
    case "urgent":
      return { title: "Important", message };
    case "direct_message": {
      const sent = tally > 1 ? plural(tally, "message") : "a message";
      return { title: "New message", message: `${facts.actorName} sent you ${sent}` };
    }
    default: {
      const [title, deed] = DEEDS[type === "post_interaction" ? (subtype as PostSubtype) : type];
      return { title, message: `${nameActors(facts)} ${deed}` };
    }
  }
}

/** Asha, Asha and Ravi, or Asha, Ravi and 3 others */
function nameActors({ actorName, secondActorName, tally }: Facts): string {
  const names = [actorName, secondActorName].filter((name) => name !== null);
  const others = tally - names.length;
  return others > 0 ? `${names.join(", ")} and ${plural(others, "other")}` : names.join(" and ");
}
