export interface CursorPage<Item> {
  items: Item[];
  nextHref: string | null;
}

/** The numbers of the `before` cursor. Without one, a list starts from the highest. */
export function readCursor(url: URL): [number, number] {
  const [, first, second] =
    /^(\d{1,15})(?:\.(\d{1,15}))?$/.exec(url.searchParams.get("before") ?? "") ?? [];
  return [Number(first ?? Number.MAX_SAFE_INTEGER), Number(second ?? Number.MAX_SAFE_INTEGER)];
}

/** Makes a page from rows that were fetched with a limit of one more than `size`. */
export function cursorPage<Item>(
  url: URL,
  rows: Item[],
  size: number,
  cursorOf: (item: Item) => number[],
): CursorPage<Item> {
  const items = rows.slice(0, size);
  const last = rows.length > size ? items.at(-1) : undefined;
  if (!last) return { items, nextHref: null };

  const query = new URLSearchParams(url.search);
  query.set("before", cursorOf(last).join("."));
  return { items, nextHref: `${url.pathname}?${query}` };
}
