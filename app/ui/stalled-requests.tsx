import { useSyncExternalStore, type ReactElement } from "react";
import { Icon } from "./icon";

const PROBLEMS = {
  connection: ["Connection Problem", "Please check your internet connection and try again."],
  fault: ["Something went wrong", "An unexpected error occurred. What you typed is still here."],
};

type Problem = keyof typeof PROBLEMS;

/** Requests that wait for another try, by the function that lets them go on. */
const stalled = new Map<() => void, Problem>();
let onChange: (() => void) | undefined;

/**
 * When one of its requests fails, Remix replaces the page with the error boundary, and whatever was
 * typed goes with it. Remix 2 has no hook for this, so its requests are held here until the
 * connection is back, the member presses Try Again, or another navigation aborts them.
 */
export function holdFailedRequests(): void {
  const send = window.fetch;
  window.addEventListener("online", () => resume("connection"));

  window.fetch = async (address, init) => {
    // Features fetch by relative path, and handle their own failures.
    const isRemix = typeof address === "string" && /^http.*[?&]_data=/.test(address);
    if (!isRemix || !init?.signal) return send(address, init);

    for (;;) {
      init.signal.throwIfAborted();
      const response = await send(address, init).catch(() => undefined);
      const problem = problemWith(response, init);
      if (response && !problem) return response;
      if (problem && !init.signal.aborted) await stall(problem, init.signal);
    }
  };
}

function problemWith(response: Response | undefined, { method }: RequestInit): Problem | undefined {
  if (response?.headers.has("X-Remix-Error")) return method ? "fault" : undefined;

  const isFromProxy =
    !response?.headers.has("X-Remix-Response") && !response?.headers.has("X-Remix-Catch");
  return !response || (response.status >= 502 && isFromProxy) ? "connection" : undefined;
}

async function stall(problem: Problem, signal: AbortSignal): Promise<void> {
  await new Promise<void>((resolve) => {
    function release(): void {
      stalled.delete(release);
      resolve();
    }
    stalled.set(release, problem);
    signal.addEventListener("abort", release, { once: true });
    onChange?.();
  });
  onChange?.();
}

function resume(only?: Problem): void {
  for (const [release, problem] of stalled) if (!only || problem === only) release();
}

function watch(listener: () => void): () => void {
  onChange = listener;
  return () => (onChange = undefined);
}

export function StalledRequestNotice(): ReactElement | null {
  const problem = useSyncExternalStore(
    watch,
    () => [...stalled.values()][0],
    () => undefined,
  );
  if (!problem) return null;

  const [title, text] = PROBLEMS[problem];
  return (
    <div
      role="alert"
      className="flex items-center justify-center gap-3 bg-bad-soft px-4 py-2 text-sm text-bad"
    >
      <Icon name="circle-alert" />
      <p>
        <strong>{title}.</strong> {text}
      </p>
      <button
        type="button"
        className="button button-small shrink-0 text-ink"
        onClick={() => resume()}
      >
        Try Again
      </button>
    </div>
  );
}
