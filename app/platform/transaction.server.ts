import type { EventEmitter } from "node:events";
import type { Database, Db } from "~db/database";
import type { ServerEvents } from "~/common/socket-events";
import type { Config } from "./config.server";
import type { Occurrence, Reaction } from "./feature.server";
import { isRefusal, type Refusal } from "./refusal.server";

/** News of committed changes, for the socket server and the job worker. */
export type Bus = EventEmitter<{
  "member-event": [memberId: number, event: string, payload: unknown];
  "sessions-ended": [sessionIds: number[]];
  "job-enqueued": [];
}>;

export interface Transaction {
  db: Db;
  config: Config;
  bus: Bus;
  /** One instant for everything that the transaction writes. */
  now: number;
  /** Sends a socket event to each of the member's tabs, once committed. */
  emit<Name extends keyof ServerEvents>(
    memberId: number,
    event: Name,
    payload: ServerEvents[Name],
  ): void;
  /** Runs other features' reactions as part of this transaction. */
  announce<Detail>(occurrence: Occurrence<Detail>, detail: Detail): Promise<void>;
  afterCommit(effect: () => void): void;
}

/**
 * Commits when `work` returns a value, and rolls back when it returns a refusal or throws. There is
 * one writer: `work` must not wait for the network, the disk or another transaction.
 */
export type Transact = <Outcome>(work: (tx: Transaction) => Promise<Outcome>) => Promise<Outcome>;

export function createTransact(parts: {
  database: Database;
  config: Config;
  bus: Bus;
  now: () => number;
  reactions: Reaction[];
}): Transact {
  const { database, config, bus, now, reactions } = parts;

  function begin(db: Db, effects: (() => void)[]): Transaction {
    const tx: Transaction = {
      db,
      config,
      bus,
      now: now(),
      afterCommit: (effect) => void effects.push(effect),
      emit: (memberId, event, payload) =>
        tx.afterCommit(() => bus.emit("member-event", memberId, event, payload)),
      async announce({ name }, detail) {
        for (const reaction of reactions) if (reaction.to === name) await reaction.run(tx, detail);
      },
    };
    return tx;
  }

  return async <Outcome>(work: (tx: Transaction) => Promise<Outcome>) => {
    const effects: (() => void)[] = [];
    try {
      const value = await database.write(async (db) => {
        const outcome = await work(begin(db, effects));
        if (isRefusal(outcome)) throw outcome;
        return outcome;
      });
      for (const effect of effects) effect();
      return value;
    } catch (thrown) {
      if (isRefusal(thrown)) return thrown as Outcome & Refusal;
      throw thrown;
    }
  };
}
