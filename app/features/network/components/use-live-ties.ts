import { useRevalidator } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import { useConnectedSocket, useSocketEvent } from "~/ui/socket";

/**
 * Reloads the page's data when a request or connection changes elsewhere, and after a gap in which
 * one may have. Returns the members concerned. With `onlyId`, other members' changes are ignored.
 */
export function useLiveTies(onlyId?: number): number[] {
  const { revalidate } = useRevalidator();
  const [changed, setChanged] = useState<number[]>([]);

  function refresh({ user_id: memberId }: { user_id: number }): void {
    if (onlyId !== undefined && memberId !== onlyId) return;
    setChanged((ids) => [...ids, memberId]);
    revalidate();
  }
  useSocketEvent("recommendations_refresh", refresh);
  useSocketEvent("recommendation_item_removed", refresh);

  const socket = useConnectedSocket();
  const link = useRef<"starting" | "up" | "lost">("starting");
  useEffect(() => {
    if (socket && link.current === "lost") revalidate();
    if (socket) link.current = "up";
    else if (link.current === "up") link.current = "lost";
  }, [socket, revalidate]);

  return changed;
}
