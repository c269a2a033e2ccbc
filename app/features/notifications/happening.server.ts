import { profilePath } from "~/common/paths";
import { excerpt } from "~/common/text";
import { randomToken } from "~/platform/tokens.server";
import type { BookingSubtype, NetworkType, NotificationType, PostSubtype } from "./notification";

/** What a feature wants a member, `to`, to be told. */
export type Happening = { to: number; content?: string } & (
  | {
      type: "post_interaction";
      subtype: PostSubtype;
      actorId: number;
      postId: number;
      commentId?: number;
    }
  | { type: NetworkType | "direct_message"; actorId: number }
  | {
      type: "booking";
      subtype: BookingSubtype;
      bookingId: number;
      actorId?: number;
      message: string;
      targetUrl?: string;
    }
  | {
      type: "status_update" | "urgent";
      message: string;
      targetUrl?: string;
      /** Another with the same key replaces this one. */
      key?: string;
    }
);

/** A happening of any type, in the shape that is stored. */
export interface Draft {
  memberId: number;
  type: NotificationType;
  subtype: string;
  subject: string;
  actorId: number | null;
  commentId: number;
  message: string | null;
  content: string;
  targetUrl: string;
}

const MOST_CONTENT = 140;

export const subjectOf = {
  post: (postId: number): string => `post:${postId}`,
  booking: (bookingId: number): string => `booking:${bookingId}`,
  key: (key: string): string => `key:${key}`,
  actor: (type: NotificationType, actorId: number): string => `${type}:${actorId}`,
};

export function commentAnchor(commentId: number): string {
  return commentId ? `#comment-${commentId}` : "";
}

export function toDraft(happening: Happening): Draft {
  const common = {
    memberId: happening.to,
    type: happening.type,
    subtype: "subtype" in happening ? happening.subtype : "",
    actorId: "actorId" in happening ? (happening.actorId ?? null) : null,
    commentId: "commentId" in happening ? (happening.commentId ?? 0) : 0,
    message: "message" in happening ? happening.message : null,
    content: excerpt(happening.content ?? "", MOST_CONTENT),
  };

  switch (happening.type) {
    case "post_interaction":
      return {
        ...common,
        subject: subjectOf.post(happening.postId),
        targetUrl: `/dashboard/posts/${happening.postId}${commentAnchor(common.commentId)}`,
      };
    case "booking":
      return {
        ...common,
        subject: subjectOf.booking(happening.bookingId),
        targetUrl: happening.targetUrl ?? "/dashboard/live-session",
      };
    case "status_update":
    case "urgent":
      return {
        ...common,
        subject: subjectOf.key(happening.key ?? randomToken(9)),
        targetUrl: happening.targetUrl ?? "",
      };
    default:
      return {
        ...common,
        subject: subjectOf.actor(happening.type, happening.actorId),
        targetUrl: actorTarget(happening.type, happening.actorId),
      };
  }
}

function actorTarget(type: NotificationType, actorId: number): string {
  if (type === "friend_request") return "/dashboard/connect?tab=requests";
  return type === "direct_message" ? `/dashboard/message/${actorId}` : profilePath(actorId);
}
