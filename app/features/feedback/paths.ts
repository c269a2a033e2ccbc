export const FEEDBACK_PATH = "/dashboard/feedback";
export const INBOX_PATH = "/dashboard/admin/feedback";

export function inboxItemPath(id: number): string {
  return `${INBOX_PATH}/${id}`;
}
