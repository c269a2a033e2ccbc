import { useEffect, useState, type RefObject } from "react";

/**
 * Holds back a form's submission while `wait` is true, and then sends it by the same button.
 * Returns whether a submission is being held.
 */
export function useHeldSubmit(inside: RefObject<HTMLElement>, wait: boolean): boolean {
  const [held, setHeld] = useState<{ submitter: HTMLElement | null }>();

  useEffect(() => {
    const form = inside.current?.closest("form");
    if (!form || !wait) return;

    function hold(event: SubmitEvent): void {
      // Conform submits by itself to validate, and nothing is sent then.
      if (event.submitter?.getAttribute("name") === "__intent__") return;
      event.preventDefault();
      event.stopPropagation();
      setHeld({ submitter: event.submitter });
      inside.current?.focus();
    }
    form.addEventListener("submit", hold);
    return () => form.removeEventListener("submit", hold);
  }, [inside, wait]);

  useEffect(() => {
    if (wait || !held) return;
    setHeld(undefined);
    inside.current?.closest("form")?.requestSubmit(held.submitter);
  }, [inside, wait, held]);

  return held !== undefined;
}
