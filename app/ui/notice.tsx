import { useEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { Icon } from "./icon";
import { showToast } from "./live-region";
import { useShell, type Notice } from "./shell-context";

const TONES = {
  success: { icon: "circle-check", colours: "bg-good-soft text-good" },
  error: { icon: "circle-alert", colours: "bg-bad-soft text-bad" },
  info: { icon: "info", colours: "bg-saffron-soft text-saffron-ink" },
} as const;

export function Callout({
  tone = "info",
  children,
}: {
  tone?: Notice["tone"];
  children: ReactNode;
}): ReactElement {
  return (
    <div className={`flex gap-3 rounded-card px-4 py-3 text-[0.9375rem] ${TONES[tone].colours}`}>
      <Icon name={TONES[tone].icon} className="mt-0.5" />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}

/** The message left by the last redirect. After a script-led change, good news is a toast. */
export function PageNotice(): ReactElement | null {
  const { notice } = useShell();
  const hydrated = useHydrated();
  const [serverRenderedId] = useState(hydrated ? undefined : notice?.id);
  const region = useRef<HTMLDivElement>(null);
  const asToast = notice?.tone === "success" && notice.id !== serverRenderedId;

  useEffect(() => {
    if (asToast) showToast({ message: notice.message });
    // A status that arrives with its text already in it is not read out, and may be off the screen.
    else if (notice?.tone === "error" || notice?.id !== serverRenderedId) region.current?.focus();
  }, [notice, asToast, serverRenderedId]);

  if (!notice || asToast) return null;
  return (
    <div className="mx-auto w-full max-w-[42rem] px-4 pt-4">
      <div
        ref={region}
        role={notice.tone === "error" ? "alert" : "status"}
        tabIndex={-1}
        className="rounded-card"
      >
        <Callout tone={notice.tone}>{notice.message}</Callout>
      </div>
    </div>
  );
}
