import { useEffect, useRef, type RefObject } from "react";

/** Takes focus when `state` changes and the control that had it has gone from the page. */
export function useKeptFocus<Target extends HTMLElement>(state: unknown): RefObject<Target> {
  const target = useRef<Target>(null);
  const previous = useRef(state);

  useEffect(() => {
    if (previous.current !== state && document.activeElement === document.body) {
      target.current?.focus({ preventScroll: true });
    }
    previous.current = state;
  }, [state]);

  return target;
}
