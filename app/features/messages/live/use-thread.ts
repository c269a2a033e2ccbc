import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { useShell, useViewer } from "~/ui/shell-context";
import { useConnectedSocket } from "~/ui/socket";
import type { History } from "../events";
import { createCourier, postToThread } from "./courier";
import { followThread } from "./follow-thread";
import { createThread, type Thread } from "./thread";
import type { Draft, ThreadState } from "./thread-state";

export interface LiveThread {
  thread: Thread;
  state: ThreadState;
  send(draft: Draft): void;
}

/** Threads with something still to send, so that looking at another page loses nothing. */
const unfinished = new Map<string, Thread>();

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

function keptWhileUnfinished(key: string, thread: Thread): Thread {
  thread.subscribe(() => {
    if (thread.state().outbox.length > 0) unfinished.set(key, thread);
    else unfinished.delete(key);

    if (unfinished.size > 0) addEventListener("beforeunload", askBeforeLeaving);
    else removeEventListener("beforeunload", askBeforeLeaving);
  });
  return thread;
}

/** Give its component a `key`: it serves the conversation that it was first called with. */
export function useThread(history: History): LiveThread {
  const { csrf } = useShell();
  const key = `${useViewer().id}:${history.other_user_id}`;
  const [thread] = useState(
    () => unfinished.get(key) ?? keptWhileUnfinished(key, createThread(history)),
  );
  const state = useSyncExternalStore(thread.subscribe, thread.state, thread.state);

  const socket = useConnectedSocket();
  const latest = useRef({ socket, csrf });
  useEffect(() => void (latest.current = { socket, csrf }));

  const courier = useMemo(
    () =>
      createCourier(thread.otherId, {
        socket: () => (latest.current.socket?.connected ? latest.current.socket : null),
        post: (form, signal) => postToThread(thread.otherId, latest.current.csrf, form, signal),
      }),
    [thread],
  );

  useEffect(() => thread.take(history), [thread, history]);
  useEffect(
    () => (socket ? followThread(socket, thread, courier) : undefined),
    [socket, thread, courier],
  );

  return { thread, state, send: (draft) => thread.send(draft, courier) };
}
