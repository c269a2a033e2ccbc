import type { Job } from "./jobs/job.server";
import type { Services } from "./services.server";
import type { Transaction } from "./transaction.server";
import type { Viewer } from "./viewer.server";

/** Decides who may see a stored file, by the rule of whatever it belongs to. */
export type MediaRule = (
  services: Services,
  viewer: Viewer | null,
  media: { id: string; ownerId: number },
) => Promise<boolean>;

/** Something that happened in one feature, which features built on it may need to follow. */
export interface Occurrence<Detail> {
  name: string;
  react(run: (tx: Transaction, detail: Detail) => Promise<void>): Reaction;
}

export interface Reaction {
  to: string;
  run(tx: Transaction, detail: unknown): Promise<void>;
}

export function defineOccurrence<Detail>(name: string): Occurrence<Detail> {
  return { name, react: (run) => ({ to: name, run }) };
}

/** What a feature asks the platform to run for it. */
export interface Feature {
  jobs?: Job<never>[];
  /** Run inside the transaction that announces the occurrence. */
  reactions?: Reaction[];
  /** By the purpose given when the file was stored. */
  mediaRules?: Record<string, MediaRule>;
}
