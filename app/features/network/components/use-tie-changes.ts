import { useRevalidator } from "@remix-run/react";
import { useEffect, useRef, useState, type FormEvent } from "react";
import { showToast } from "~/ui/live-region";
import { CONNECT_PATH } from "../paths";

const FAILURES = {
  follow: "Follow toggle failed. Please try again later.",
  unfollow: "Follow toggle failed. Please try again later.",
  connect: "Connection request failed. Please try again later.",
  accept: "Connection response failed. Please try again later.",
  reject: "Connection response failed. Please try again later.",
  cancel: "Cancel connection failed. Please try again later.",
};

export type TieIntent = keyof typeof FAILURES;

export interface TieChange {
  memberId: number;
  intent: TieIntent;
  /** Once stored, the loader data that was on screen then: it does not show the change yet. */
  storedOver?: unknown;
}

export interface TieChanges {
  /** In the order made, less those that failed. */
  changes: TieChange[];
  /** Those that `data` does not show yet. */
  ahead: TieChange[];
  failure?: string;
  onSubmit(event: FormEvent<HTMLFormElement>): void;
}

/** One at a time, so that a quick follow and unfollow reach the server in that order. */
let lastPost: Promise<unknown> = Promise.resolve();

/**
 * Posts a `TieForm` without leaving the page, and keeps its change to show at once. A fetcher would
 * replace the whole page with the error boundary when offline.
 */
export function useTieChanges(data: unknown): TieChanges {
  const { revalidate } = useRevalidator();
  const [changes, setChanges] = useState<TieChange[]>([]);
  const [failure, setFailure] = useState<string>();

  const shown = useRef(data);
  useEffect(() => void (shown.current = data));

  async function send(change: TieChange, body: FormData): Promise<void> {
    let stored: TieChange[] = [];
    try {
      const message = await post(body);
      if (message) {
        stored = [{ ...change, storedOver: shown.current }];
        showToast({ message });
      }
      revalidate();
    } catch {
      setFailure(FAILURES[change.intent]);
    }
    setChanges((all) => all.flatMap((one) => (one === change ? stored : one)));
  }

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const body = new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter);
    const change = {
      memberId: Number(body.get("memberId")),
      intent: body.get("intent") as TieIntent,
    };

    setFailure(undefined);
    setChanges((all) => [...all, change]);
    lastPost = lastPost.then(() => send(change, body));
  }

  const ahead = changes.filter(({ storedOver = data }) => storedOver === data);
  return { changes, ahead, failure, onSubmit };
}

/** A refusal has no message: it leaves a notice, which the page shows when it reloads. */
async function post(body: FormData): Promise<string | undefined> {
  const response = await fetch(`${CONNECT_PATH}?_data=routes/dashboard.connect`, {
    method: "POST",
    body,
  });
  if (!response.ok) throw new Error(response.statusText);
  return response.headers.has("X-Remix-Redirect") ? undefined : (await response.json()).message;
}
