import Sqlite from "better-sqlite3";
import { Kysely } from "kysely";
import { LRUCache } from "lru-cache";
import type { Database, Db } from "./database";
import { PlanKeepingDialect } from "./sqlite-dialect";
import { createWriteQueue } from "./sqlite-write-queue";
import type { Tables } from "./tables";

export interface SqliteOptions {
  onQuery?: (sql: string) => void;
}

export function openSqlite(path: string, options: SqliteOptions = {}): Database {
  const writing = new Sqlite(path);
  writing.pragma("journal_mode = WAL");
  writing.pragma("synchronous = FULL");
  writing.pragma("foreign_keys = ON");

  const reading = new Sqlite(path, { readonly: true });
  const writer = withKysely(writing, options);
  const queue = createWriteQueue(writing);

  return {
    reader: withKysely(reading, options),
    write: (work) => queue(() => work(writer)),
    snapshot: async (destination) => void (await reading.backup(destination)),
    async close() {
      await queue(async () => undefined);
      reading.close();
      writing.close();
    },
  };
}

/** Kysely prepares every statement afresh; keeping them skips SQLite's parser and planner. */
function withKysely(connection: Sqlite.Database, { onQuery }: SqliteOptions): Db {
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 500,
    memoMethod: (sql) => connection.prepare(sql),
  });

  const database = {
    close: () => connection.close(),
    prepare(sql: string): Sqlite.Statement {
      onQuery?.(sql);
      return statements.memo(sql);
    },
  };

  return new Kysely<Tables>({ dialect: new PlanKeepingDialect({ database }) });
}
