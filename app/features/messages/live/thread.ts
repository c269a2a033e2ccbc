import type { Message, History } from "../events";
import {
  withMessages,
  type Draft,
  type Failure,
  type Outgoing,
  type ThreadState,
} from "./thread-state";

/** Resolves with messages that include the one sent. It calls `onSlow` if that takes a while. */
export type Courier = (draft: Draft, onSlow: () => void) => Promise<History | Message | Failure>;

export interface Thread {
  otherId: number;
  state(): ThreadState;
  subscribe(listener: () => void): () => void;
  take(news: History | Message): void;
  mark(name: "delivered" | "read" | "readHere", position: number): void;
  close(reason: string): void;
  /** Also retries: a draft that is in the outbox already keeps its place. */
  send(draft: Draft, courier: Courier): void;
  /** Tries again with every message that failed for want of an answer. */
  resume(courier: Courier): void;
  discard(draft: Draft): void;
}

/** One conversation in one tab. It knows neither React nor the network. */
export function createThread(history: History): Thread {
  const otherId = history.other_user_id;
  const listeners = new Set<() => void>();
  const { writing, request } = history;

  let state: ThreadState = {
    messages: [],
    outbox: [],
    delivered: 0,
    read: 0,
    readHere: 0,
    writing,
    request,
  };
  // Messages leave one at a time, so that they are stored in the order that they were written.
  let lastSending = Promise.resolve();

  function change(next: Partial<ThreadState>): void {
    state = { ...state, ...next };
    for (const listener of listeners) listener();
  }

  function take(news: History | Message): void {
    if (!("messages" in news)) return change(withMessages(state, [news], otherId));
    const { messages, writing, request } = news;
    change({ ...withMessages(state, messages, otherId), writing, request });
  }

  function report(draft: Draft, status: Outgoing["status"], failure?: Failure): void {
    const outbox = state.outbox.map((outgoing) =>
      outgoing.temp_id === draft.temp_id ? { ...outgoing, status, failure } : outgoing,
    );
    change({ outbox });
  }

  async function dispatch(draft: Draft, courier: Courier): Promise<void> {
    const place = state.outbox.findIndex(({ temp_id }) => temp_id === draft.temp_id);
    if (place < 0) return;

    // It must not overtake an earlier message that is waiting for the network.
    const holdUp = state.outbox.slice(0, place).find(({ failure }) => failure?.unanswered)?.failure;
    const outcome = holdUp ?? (await courier(draft, () => report(draft, "slow")));
    if ("error" in outcome) report(draft, "failed", outcome);
    else take(outcome);
  }

  function queue(courier: Courier, alsoId?: string): void {
    for (const draft of state.outbox) {
      if (!draft.failure?.unanswered && draft.temp_id !== alsoId) continue;
      report(draft, "sending");
      lastSending = lastSending.then(() => dispatch(draft, courier));
    }
  }

  take(history);

  return {
    otherId,
    take,
    state: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    mark: (name, position) => change({ [name]: Math.max(state[name], position) }),
    close: (reason) => change({ writing: { mode: "closed", reason }, request: null }),
    send(draft, courier) {
      const isNew = state.outbox.every(({ temp_id }) => temp_id !== draft.temp_id);
      if (isNew) change({ outbox: [...state.outbox, { ...draft, status: "sending" }] });
      queue(courier, draft.temp_id);
    },
    resume: queue,
    discard: (draft) =>
      change({ outbox: state.outbox.filter(({ temp_id }) => temp_id !== draft.temp_id) }),
  };
}
