import { useEffect, useRef, type FocusEvent, type RefObject } from "react";

/**
 * Accept, Retry and Unsend remove the control that was pressed. Give the result to `onFocus` around
 * them, and focus goes to `refuge` instead of back to the top of the page.
 */
export function useFocusRescue(refuge: RefObject<HTMLElement>): (event: FocusEvent) => void {
  const lastFocused = useRef<Element>();

  useEffect(() => {
    const isGone = lastFocused.current?.isConnected === false;
    if (isGone && document.activeElement === document.body) refuge.current?.focus();
  });

  return (event) => void (lastFocused.current = event.target);
}
