import { withQuery } from "~/common/paths";

export const MESSAGES_PATH = "/dashboard/messages";

export function conversationPath(memberId: number): string {
  return `/dashboard/message/${memberId}`;
}

/** Where a member chooses whom to send a post to. */
export function sharePostPath(postId: number): string {
  return withQuery(MESSAGES_PATH, { share: postId });
}
