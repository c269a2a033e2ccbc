/** From `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

/** In order, with those that touch or overlap made one, and empty ones left out. */
export function joinSpans(spans: Span[]): Span[] {
  const joined: Span[] = [];
  for (const { start, end } of spans.toSorted((one, other) => one.start - other.start)) {
    if (end <= start) continue;
    const previous = joined.at(-1);
    if (previous && start <= previous.end) previous.end = Math.max(previous.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

/** What is left of `spans` outside `holes`, joined and in order. */
export function subtractSpans(spans: Span[], holes: Span[]): Span[] {
  const gaps = joinSpans(holes);
  const left: Span[] = [];
  let next = 0;

  for (const span of joinSpans(spans)) {
    let { start } = span;
    for (let gap = gaps[next]; gap && gap.start < span.end; gap = gaps[++next]) {
      if (gap.start > start) left.push({ start, end: gap.start });
      start = Math.max(start, gap.end);
      // This gap may reach into the next span too.
      if (gap.end > span.end) break;
    }
    if (start < span.end) left.push({ start, end: span.end });
  }
  return left;
}
