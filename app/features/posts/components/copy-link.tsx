import { useRef, useState, type ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";

export function CopyLink({ url, hint }: { url: string; hint: string }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome("Link copied.");
    } catch {
      input.current?.select();
      setOutcome("Your browser did not allow copying. The link is selected for you to copy.");
    }
  }

  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex gap-2">
        <input ref={input} readOnly value={url} aria-label="Link" className="input min-w-0" />
        {useHydrated() && (
          <button type="button" className="button shrink-0" onClick={copy}>
            Copy link
          </button>
        )}
      </div>
      {/* The page's own live region is inert behind a dialog. */}
      <p role="status" className="text-sm text-muted">
        {outcome || hint}
      </p>
    </div>
  );
}
