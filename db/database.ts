import type { Kysely } from "kysely";
import type { Tables } from "./tables";

export type Db = Kysely<Tables>;

export interface Database {
  /** Sees committed data only, and cannot write. */
  reader: Db;
  /** Runs `work` atomically and resolves once it is on disk. Throwing rolls it back. */
  write<Value>(work: (db: Db) => Promise<Value>): Promise<Value>;
  /** Writes a consistent copy of the database to a new file. */
  snapshot(path: string): Promise<void>;
  close(): Promise<void>;
}
