import { useRevalidator } from "@remix-run/react";
import { useSocketEvent } from "~/ui/socket";

/** Reloads the page's data when the other party, or time, changes a session. */
export function useLiveSessions(): void {
  const { revalidate } = useRevalidator();
  useSocketEvent("session_changed", () => {
    // A change made in this tab reloads by itself, and a second load would miss its notice.
    if (!document.querySelector("[data-navigating]")) revalidate();
  });
}
