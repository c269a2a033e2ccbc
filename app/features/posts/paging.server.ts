import type { Db } from "~db/database";
import { cursorPage, readCursor } from "~/common/cursors";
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

/** Lists of posts and comments are ordered by one number. */
export function cursorOf(url: URL, name?: string): number {
  return readCursor(url, name)[0];
}

export async function pageOf(
  db: Db,
  { viewerId, url, most = PAGE_SIZE }: { viewerId: number; url: URL; most?: number },
  entries: Entry[],
  query: Record<string, string | number> = {},
): Promise<PostPage> {
  const address = new URL(url);
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, String(value));

  const { items: shown, nextHref } = cursorPage(address, entries, most, ({ position }) => [
    position,
  ]);
  const ids = shown.map((entry) => entry.postId);
  const items = await postCards(db, viewerId, ids);

  for (const { postId, viaId, viaName } of shown) {
    const card = viaName && items.find(({ id }) => id === postId);
    if (card && viaId) card.via = { id: viaId, name: viaName };
  }

  return { items, nextHref };
}
