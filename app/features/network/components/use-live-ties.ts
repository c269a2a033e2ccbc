import { useNavigation, useRevalidator } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
import { useConnectedSocket, useSocketEvent } from "~/ui/socket";

/**
 * Reloads the page's data when a request or connection changes elsewhere, and after a gap in which
 * one may have. Returns the members concerned. With `onlyId`, other members' changes are ignored.
 */
export function useLiveTies(onlyId?: number): number[] {
  const { revalidate } = useRevalidator();
  const idle = useNavigation().state === "idle";
  const socket = useConnectedSocket();
  const [changed, setChanged] = useState<number[]>([]);
  const stale = useRef(false);

  function noteChange({ user_id: memberId }: { user_id: number }): void {
    if (onlyId !== undefined && memberId !== onlyId) return;
    stale.current = true;
    setChanged((ids) => [...ids, memberId]);
  }
  useSocketEvent("recommendations_refresh", noteChange);
  useSocketEvent("recommendation_item_removed", noteChange);

  useEffect(() => (socket ? () => void (stale.current = true) : undefined), [socket]);

  // Reloading during a navigation would restart it, and lose the notice that it carries.
  useEffect(() => {
    if (!stale.current || !socket || !idle) return;
    stale.current = false;
    revalidate();
  }, [changed, socket, idle, revalidate]);

  return changed;
}
