import { mediaPath, PHOTO_WIDTHS } from "~/common/media";
import { withQuery } from "~/common/paths";

export const MESSAGES_PATH = "/dashboard/messages";
export const MESSAGE_SETTINGS_PATH = "/dashboard/profile/messages";

export const INBOX_TABS = ["chats", "requests", "new"] as const;
export type InboxTab = (typeof INBOX_TABS)[number];

export function conversationPath(memberId: number): string {
  return `/dashboard/message/${memberId}`;
}

export function unsendPath(memberId: number, messageId: number): string {
  return `${conversationPath(memberId)}/unsend/${messageId}`;
}

export function fullPhotoPath(mediaId: string): string {
  return mediaPath(mediaId, `${PHOTO_WIDTHS[2]}.webp`);
}

/** The thread's own loader and action, without the layout's. */
export function threadDataPath(memberId: number, before?: number): string {
  return withQuery(conversationPath(memberId), {
    before,
    _data: "routes/dashboard.message.$userId",
  });
}
