import { useRevalidator } from "@remix-run/react";
import { useEffect, useSyncExternalStore } from "react";
import { useShell } from "~/ui/shell-context";
import { useConnectedSocket } from "~/ui/socket";
import { postToThread } from "./courier";
import type { LiveThread } from "./use-thread";

/** Messages that arrive together share a mark, and a socket that is about to connect gets to. */
const PAUSE = { socket: 150, form: 1500 };

function watchVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Marks messages read while the tab is in front and its newest messages are in view. */
export function useReadMarks({ thread, state }: LiveThread, isAtEnd: boolean): void {
  const socket = useConnectedSocket();
  const { csrf } = useShell();
  const { revalidate } = useRevalidator();
  const isInFront = useSyncExternalStore(
    watchVisibility,
    () => !document.hidden,
    () => false,
  );

  const position = state.messages.findLast(
    ({ sender_id }) => sender_id === thread.otherId,
  )?.position;
  const isDue = isInFront && isAtEnd && (position ?? 0) > state.readHere;

  useEffect(() => {
    if (!isDue || !position) return;

    async function markByForm(upTo: number): Promise<void> {
      const form = new FormData();
      form.set("intent", "read");
      form.set("position", String(upTo));
      // With no network the mark waits: reconnecting runs this effect again.
      const response = await postToThread(thread.otherId, csrf, form).catch(() => null);
      if (!response?.ok) return;

      thread.mark("readHere", upTo);
      revalidate();
    }

    const timer = socket
      ? setTimeout(
          () => socket.emit("mark_messages_read", { other_user_id: thread.otherId, position }),
          PAUSE.socket,
        )
      : setTimeout(() => void markByForm(position), PAUSE.form);
    return () => clearTimeout(timer);
  }, [isDue, position, socket, thread, csrf, revalidate]);
}
