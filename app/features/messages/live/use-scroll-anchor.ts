import { useEffect, useRef, useState, type RefObject } from "react";

/** Within this many pixels of the end, new messages scroll into view. */
const NEAR = 48;

export interface ScrollAnchor {
  scroller: RefObject<HTMLDivElement>;
  list: RefObject<HTMLOListElement>;
  isAtEnd: boolean;
  goToEnd(): void;
}

/**
 * The scroller is a reversed column, so it opens at its end without script, and counts its position
 * from there: earlier messages move nothing. This holds it still when later ones are added too.
 */
export function useScrollAnchor(): ScrollAnchor {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLOListElement>(null);
  const [isAtEnd, setAtEnd] = useState(true);

  useEffect(() => {
    const [frame, rows] = [scroller.current, list.current];
    if (!frame || !rows) return;
    const isNearEnd = (): boolean => frame.scrollTop > -NEAR;
    let lastRow = rows.lastElementChild;

    const observer = new ResizeObserver(() => {
      if (lastRow?.isConnected && !isNearEnd()) {
        frame.scrollTop -=
          rows.getBoundingClientRect().bottom - lastRow.getBoundingClientRect().bottom;
      }
      lastRow = rows.lastElementChild;
    });
    const noteScroll = (): void => setAtEnd(isNearEnd());

    observer.observe(rows);
    frame.addEventListener("scroll", noteScroll);
    return () => {
      observer.disconnect();
      frame.removeEventListener("scroll", noteScroll);
    };
  }, []);

  return { scroller, list, isAtEnd, goToEnd: () => scroller.current?.scrollTo({ top: 0 }) };
}
