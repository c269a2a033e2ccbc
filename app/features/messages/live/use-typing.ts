import { useEffect, useRef, useState } from "react";
import { SECOND } from "~/common/time";
import { useConnectedSocket, useSocketEvent } from "~/ui/socket";

const SHOWN_FOR = 3 * SECOND;
const REPEATED_AFTER = 2 * SECOND;

/** The members who are typing to the viewer now. */
export function useTypists(): number[] {
  const [typists, setTypists] = useState<{ id: number; until: number }[]>([]);

  function note(id: number, isTyping: boolean): void {
    setTypists((all) => {
      const others = all.filter((typist) => typist.id !== id);
      return isTyping ? [...others, { id, until: Date.now() + SHOWN_FOR }] : others;
    });
  }
  useSocketEvent("user_typing_indicator", (signal) => note(signal.sender_id, signal.is_typing));
  useSocketEvent("receive_direct_message", (message) => note(message.sender_id, false));

  const [soonest] = typists;
  useEffect(() => {
    if (!soonest) return;
    const expire = (): void => setTypists((all) => all.filter((typist) => typist !== soonest));
    const timer = setTimeout(expire, soonest.until - Date.now());
    return () => clearTimeout(timer);
  }, [soonest]);

  return typists.map(({ id }) => id);
}

/** Call it on every change to the text: it signals only as often as the other side needs. */
export function useTypingSignal(receiver_id: number): (isTyping: boolean) => void {
  const socket = useConnectedSocket();
  const signalledAt = useRef(0);

  return (is_typing) => {
    const isShown = Date.now() - signalledAt.current < (is_typing ? REPEATED_AFTER : SHOWN_FOR);
    if (is_typing === isShown) return;

    signalledAt.current = is_typing ? Date.now() : 0;
    socket?.emit("user_typing", { receiver_id, is_typing });
  };
}
