import { setImmediate as nextTurn } from "node:timers/promises";
import type Sqlite from "better-sqlite3";

interface Write {
  work: () => Promise<unknown>;
  resolve: (value: unknown) => void;
  reject: (error: unknown) => void;
}

export type WriteQueue = <Value>(work: () => Promise<Value>) => Promise<Value>;

/** Keeps a burst of writes from holding the event loop for long. */
const MOST_WRITES_PER_COMMIT = 64;

/**
 * Runs writes one at a time on the single writing connection. Writes that arrive together share
 * one commit, and so one flush to disk; a savepoint around each keeps its failure its own.
 */
export function createWriteQueue(connection: Sqlite.Database): WriteQueue {
  const begin = connection.prepare("begin immediate");
  const commit = connection.prepare("commit");
  const savepoint = connection.prepare("savepoint write");
  const release = connection.prepare("release write");
  const undo = connection.prepare("rollback to write");

  const waiting: Write[] = [];
  let draining = false;

  async function drain(): Promise<void> {
    draining = true;
    while (waiting.length > 0) {
      await nextTurn();
      await commitTogether(waiting.splice(0, MOST_WRITES_PER_COMMIT));
    }
    draining = false;
  }

  async function commitTogether(writes: Write[]): Promise<void> {
    try {
      begin.run();
      const outcomes = [];
      for (const write of writes) outcomes.push(await attempt(write));
      commit.run();
      for (const settle of outcomes) settle();
    } catch (error) {
      if (connection.inTransaction) connection.exec("rollback");
      for (const write of writes) write.reject(error);
    }
  }

  async function attempt(write: Write): Promise<() => void> {
    savepoint.run();
    try {
      const value = await write.work();
      release.run();
      return () => write.resolve(value);
    } catch (error) {
      // A full disk ends the whole transaction, and with it every write that shares it.
      if (!connection.inTransaction) throw error;
      undo.run();
      release.run();
      return () => write.reject(error);
    }
  }

  return <Value>(work: () => Promise<Value>) =>
    new Promise<Value>((resolve, reject) => {
      waiting.push({ work, resolve: resolve as Write["resolve"], reject });
      if (!draining) void drain();
    });
}
