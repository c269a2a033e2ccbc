import { sql, type Expression, type Kysely, type RawBuilder, type SqlBool } from "kysely";
import type { Db } from "./database";
import { prepared, type Placeholders } from "./prepared";

// The indexes hold words that the caller has already split and folded, because SQLite's own
// tokenizer breaks Indic words at their vowel signs. Its `ascii` tokenizer leaves them whole.

/** Every prefix up to this length has its own entry, so a common word costs no more than a rare one. */
const LONGEST_PREFIX = 20;

/** Heading words are also entered with this before them, so finding one passes over no other text. */
const IN_HEADING = "§";

export type TextIndex = "member_words" | "post_words";

/** An entry has the id of its row in `table`, and goes when that row does, by cascade too. */
export async function createTextIndex(
  db: Kysely<unknown>,
  index: TextIndex,
  table: string,
): Promise<void> {
  const prefixes = Array.from({ length: LONGEST_PREFIX }, (_, length) => length + 1).join(" ");

  await sql`create virtual table ${sql.table(index)} using fts5(
    body, content = '', contentless_delete = 1, detail = none,
    tokenize = ascii, prefix = ${sql.lit(prefixes)})`.execute(db);
  await sql`create trigger ${sql.id(`${index}_removal`)} after delete on ${sql.table(table)} begin
    delete from ${sql.table(index)} where rowid = old.id; end`.execute(db);
}

export function textIndexWriter(
  index: TextIndex,
): (db: Db, id: number, words: { heading?: string[]; body: string[] }) => Promise<void> {
  const replace = prepared((db, $: Placeholders<{ id: number; body: string }>) =>
    db
      .insertInto(index)
      .orReplace()
      .values({ rowid: sql`cast(${$.id} as integer)`, body: $.body }),
  );
  return async (db, id, { heading = [], body }) => {
    const words = [...heading.map((word) => IN_HEADING + word), ...heading, ...body];
    await replace(db, { id, body: words.join(" ") });
  };
}

const PAGES_IN_A_STEP = 200;

/**
 * Each write adds a piece to the index, and a search opens every piece. This does a short step
 * towards merging them into one, and returns whether there is more to do.
 */
export async function compactTextIndex(
  db: Db,
  index: TextIndex,
  isFirstStep: boolean,
): Promise<boolean> {
  const changes = async (): Promise<number> =>
    (await sql<{ total: number }>`select total_changes() as total`.execute(db)).rows[0]?.total ?? 0;

  // A negative count starts a merge of everything, and a positive one carries it on.
  const pages = sql.lit(isFirstStep ? -PAGES_IN_A_STEP : PAGES_IN_A_STEP);
  const before = await changes();
  await sql`insert into ${sql.table(index)} (${sql.ref(index)}, rank) values ('merge', ${pages})`.execute(
    db,
  );
  return (await changes()) - before > 1;
}

export type Closeness = "whole-in-heading" | "start-in-heading" | "start-anywhere";

/** Asks for entries with all of the words, less those that also match as closely as `except`. */
export function textQuery(words: string[], closeness: Closeness, except?: Closeness): string {
  const terms = words.map((word) => {
    const term = closeness === "start-anywhere" ? word : IN_HEADING + word;
    const start = [...term].slice(0, LONGEST_PREFIX).join("");
    return closeness === "whole-in-heading" ? quoted(term) : `${quoted(start)}*`;
  });
  const query = terms.join(" AND ");
  return except ? `(${query}) NOT (${textQuery(words, except)})` : query;
}

/** Entries that match a `textQuery`, with ids below `before`. Order them by `rowid`. */
export function matchesText(
  index: TextIndex,
  query: Expression<string>,
  before: Expression<number>,
): RawBuilder<SqlBool> {
  // Numbers are bound as floating point, and the index seeks only to an integer.
  return sql`${sql.table(index)} match ${query}
    and ${sql.ref(`${index}.rowid`)} < cast(${before} as integer)`;
}

function quoted(word: string): string {
  return `"${word.replaceAll('"', '""')}"`;
}
