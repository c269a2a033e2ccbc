export interface CursorPage<Item> {
  items: Item[];
  nextHref: string | null;
}

/** The numbers of a cursor in the address. Without one, a list starts from the highest. */
export function readCursor(url: URL, name: string = "before"): [number, number] {
  const [, first, second] =
    /^(\d{1,15})(?:\.(\d{1,15}))?$/.exec(url.searchParams.get(name) ?? "") ?? [];
  return [Number(first ?? Number.MAX_SAFE_INTEGER), Number(second ?? Number.MAX_SAFE_INTEGER)];
}

/** Makes a page from rows that were fetched with a limit of one more than `size`. */
export function cursorPage<Item>(
  url: URL,
  rows: Item[],
  size: number,
  cursorOf: (item: Item) => number[],
  name: string = "before",
): CursorPage<Item> {
  const items = rows.slice(0, size);
  const last = rows.length > size ? items.at(-1) : undefined;
  if (!last) return { items, nextHref: null };

  const query = new URLSearchParams(url.search);
  query.set(name, cursorOf(last).join("."));
  return { items, nextHref: `${url.pathname}?${query}` };
}
