import { useEffect, useRef, useSyncExternalStore } from "react";
import type { Socket } from "socket.io-client";
import type { ServerEvents } from "~/common/socket-events";

let socket: Socket | null = null;
const watchers = new Set<() => void>();

function changed(): void {
  for (const watcher of watchers) watcher();
}

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Keeps the tab's one socket open. Its library loads after the page is usable. */
export function useSocketConnection(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let ended = false;

    // If the library cannot be fetched, pages go on as they do whenever the socket is down.
    const loading = import("socket.io-client").catch(() => null);

    void loading.then((library) => {
      if (ended || !library) return;
      socket = library.io({
        transports: ["websocket", "polling"],
        tryAllTransports: true,
        timeout: 15_000,
        forceNew: true,
      });
      socket.on("connect", changed).on("disconnect", changed);
      changed();
    });

    return () => {
      ended = true;
      socket?.close();
      socket = null;
      changed();
    };
  }, [wanted]);
}

/** The socket while it is connected. An effect that depends on it runs on every reconnection. */
export function useConnectedSocket(): Socket | null {
  return useSyncExternalStore(
    watch,
    () => (socket?.connected ? socket : null),
    () => null,
  );
}

export function useSocketEvent<Name extends keyof ServerEvents>(
  name: Name,
  handle: (payload: ServerEvents[Name]) => void,
): void {
  const current = useSyncExternalStore(
    watch,
    () => socket,
    () => null,
  );
  const latest = useRef(handle);
  useEffect(() => void (latest.current = handle));

  useEffect(() => {
    const listener = (payload: ServerEvents[Name]): void => latest.current(payload);
    current?.on(name as string, listener);
    return () => void current?.off(name as string, listener);
  }, [current, name]);
}
