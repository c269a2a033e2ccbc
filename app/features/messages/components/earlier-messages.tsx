import { useEffect, useRef, useState, type ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { SECOND } from "~/common/time";
import { isPlainClick } from "~/ui/use-client-navigation";
import type { OpenInbox } from "../inbox.server";
import type { Thread } from "../live/thread";
import { conversationPath, threadDataPath } from "../paths";

const PATIENCE = 10 * SECOND;
/** Long enough for a screen reader to have passed over the added page. */
const QUIET_AFTERWARDS = SECOND;

const LABELS = { idle: "Load earlier messages", loading: "Loading...", failed: "Retry" };

/** A link to the page before, which script follows in place as it comes into view. */
export function EarlierMessages(props: {
  thread: Thread;
  before: number;
  onLoading(isLoading: boolean): void;
}): ReactElement {
  const { thread, before, onLoading } = props;
  const link = useRef<HTMLAnchorElement>(null);
  const [state, setState] = useState<keyof typeof LABELS>("idle");

  async function load(): Promise<void> {
    if (state === "loading") return;
    setState("loading");
    onLoading(true);
    try {
      const signal = AbortSignal.timeout(PATIENCE);
      const page: OpenInbox = await (
        await fetch(threadDataPath(thread.otherId, before), { signal })
      ).json();
      thread.take(page.history);
      setState("idle");
    } catch {
      setState("failed");
    }
    setTimeout(() => onLoading(false), QUIET_AFTERWARDS);
  }

  useEffect(() => {
    if (!link.current || state !== "idle") return;
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && void load(),
    );
    observer.observe(link.current);
    return () => observer.disconnect();
  });

  return (
    <div className="flex flex-col items-center gap-2 py-3 text-sm">
      {state === "failed" && (
        <p role="alert" className="text-bad">
          An error occurred with messaging. Earlier messages did not load.
        </p>
      )}
      <a
        ref={link}
        href={withQuery(conversationPath(thread.otherId), { before })}
        rel="prev"
        className="button button-small"
        onClick={(event) => {
          if (!isPlainClick(event)) return;
          event.preventDefault();
          void load();
        }}
      >
        {LABELS[state]}
      </a>
    </div>
  );
}
