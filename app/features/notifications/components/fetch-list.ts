import { withQuery } from "~/common/paths";
import type { NotificationList } from "../notification";
import { NOTIFICATIONS_PATH } from "../paths";

/**
 * Null when loading failed. The router's own reloads would show the error page when offline, and put
 * the scroll position back to where it was when they began.
 */
export async function fetchList(
  query: Record<string, string | number>,
): Promise<NotificationList | null> {
  const address = withQuery(NOTIFICATIONS_PATH, {
    ...query,
    _data: "routes/dashboard.notifications",
  });
  try {
    const response = await fetch(address);
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}
