import type { Db } from "~db/database";
import type { PostPage } from "./card";
import { postCards } from "./cards.server";

export const PAGE_SIZE = 20;

/** A place in a list of posts. Queries fetch one more than a page, to learn whether more follow. */
export interface Entry {
  position: number;
  postId: number;
  /** The member who reshared it. */
  viaId?: number;
  viaName?: string | null;
}

/** A position from the address. Without one, a list starts at its newest. */
export function cursorOf(url: URL, name: string = "before"): number {
  const value = url.searchParams.get(name) ?? "";
  return /^\d{1,15}$/.test(value) ? Number(value) : Number.MAX_SAFE_INTEGER;
}

/** The same address with other cursors. */
export function hrefWith(url: URL, cursors: Record<string, string | number>): string {
  const query = new URLSearchParams(url.search);
  for (const [name, value] of Object.entries(cursors)) query.set(name, String(value));
  return `${url.pathname}?${query}`;
}

export async function pageOf(
  db: Db,
  { viewerId, url, most = PAGE_SIZE }: { viewerId: number; url: URL; most?: number },
  entries: Entry[],
  query: Record<string, string | number> = {},
): Promise<PostPage> {
  const shown = entries.slice(0, most);
  const ids = shown.map((entry) => entry.postId);
  const items = await postCards(db, viewerId, ids);

  for (const { postId, viaId, viaName } of shown) {
    const card = viaName && items.find(({ id }) => id === postId);
    if (card && viaId) card.via = { id: viaId, name: viaName };
  }

  const last = entries.length > most && shown.at(-1);
  return { items, nextHref: last ? hrefWith(url, { ...query, before: last.position }) : null };
}
