import { sql } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { cursorPage, readCursor, type CursorPage } from "~/common/cursors";
import type { Viewer } from "~/platform/viewer.server";
import type { EditableGuide, Guide, GuideSummary } from "./guide";

const PAGE_SIZE = 20;

const SUMMARY = [
  "id",
  "title",
  "summary",
  "category",
  "minutes",
  "published_at as publishedAt",
  "updated_at as updatedAt",
] as const;

const newestGuides = prepared(
  (db, $: Placeholders<{ category: string | null; at: number; id: number; limit: number }>) =>
    db
      .selectFrom("guides")
      .select(SUMMARY)
      .where(sql<boolean>`(published_at, id) < (${$.at}, ${$.id})`)
      .where("published_at", "is not", null)
      .where("category", "=", sql<string>`coalesce(${$.category}, category)`)
      .orderBy("published_at", "desc")
      .orderBy("id", "desc")
      .limit($.limit),
);

export async function publishedGuides(
  db: Db,
  url: URL,
  category: string | null,
): Promise<CursorPage<GuideSummary>> {
  const [at, id] = readCursor(url);
  const rows = await newestGuides(db, { category, at, id, limit: PAGE_SIZE + 1 });
  return cursorPage(url, rows, PAGE_SIZE, (guide) => [guide.publishedAt ?? 0, guide.id]);
}

export async function relatedGuides(
  db: Db,
  { id, category }: GuideSummary,
): Promise<GuideSummary[]> {
  const newest = { at: Number.MAX_SAFE_INTEGER, id: 0 };
  const rows = await newestGuides(db, { category, ...newest, limit: 4 });
  return rows.filter((guide) => guide.id !== id).slice(0, 3);
}

const categoriesInUse = prepared((db) =>
  db
    .selectFrom("guides")
    .select("category")
    .distinct()
    .where("published_at", "is not", null)
    .orderBy("category"),
);

export async function guideCategories(db: Db): Promise<string[]> {
  return (await categoriesInUse(db, {})).map(({ category }) => category);
}

const guideById = prepared((db, $: Placeholders<{ id: number }>) =>
  db.selectFrom("guides").select(SUMMARY).select("html").where("id", "=", $.id),
);

/** Only admins see a draft. */
export async function findGuide(db: Db, viewer: Viewer, id: number): Promise<Guide | undefined> {
  const [guide] = await guideById(db, { id });
  return guide?.publishedAt || viewer.role === "admin" ? guide : undefined;
}

export function editableGuide(db: Db, id: number): Promise<EditableGuide | undefined> {
  return db
    .selectFrom("guides")
    .select(SUMMARY)
    .select("markdown")
    .where("id", "=", id)
    .executeTakeFirst();
}

/** Drafts too, for admins. */
export async function allGuides(db: Db, url: URL): Promise<CursorPage<GuideSummary>> {
  const rows = await db
    .selectFrom("guides")
    .select(SUMMARY)
    .where("id", "<", readCursor(url)[0])
    .orderBy("id", "desc")
    .limit(PAGE_SIZE + 1)
    .execute();
  return cursorPage(url, rows, PAGE_SIZE, ({ id }) => [id]);
}
