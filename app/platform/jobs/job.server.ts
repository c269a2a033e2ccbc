import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Services } from "../services.server";
import type { Transaction } from "../transaction.server";

/** Heavy jobs, such as video, run one at a time so that they cannot hold up mail. */
export type Lane = "quick" | "heavy";

export interface JobRun {
  /** Aborted when the process is stopping; the job then runs again after the restart. */
  signal: AbortSignal;
  isLastAttempt: boolean;
}

/** A job may run twice, so `run` must be safe to repeat. Its payload must survive JSON. */
export interface Job<Payload> {
  name: string;
  lane?: Lane;
  mostAttempts?: number;
  /** Runs by itself, this many milliseconds after each run. */
  every?: number;
  run(services: Services, payload: Payload, run: JobRun): Promise<void>;
}

/** The key of the one entry that a job with `every` has. Enqueue under it to move the next run. */
export const RECURRING = "recurring";

export function defineJob<Payload = null>(job: Job<Payload>): Job<Payload> {
  return job;
}

interface NewJob {
  name: string;
  lane: string;
  key: string | null;
  payload: string;
  runAt: number;
}

const insertJob = prepared((db, $: Placeholders<NewJob>) =>
  db
    .insertInto("jobs")
    .values({ name: $.name, lane: $.lane, key: $.key, payload: $.payload, run_at: $.runAt })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet({
        payload: $.payload,
        run_at: $.runAt,
        lease: null,
        attempts: 0,
        failed_at: null,
      }),
    ),
);

/** The job exists only if the transaction commits. A job with the same `key` is replaced. */
export async function enqueue<Payload>(
  tx: Transaction,
  job: Job<Payload>,
  payload: Payload,
  { runAt = tx.now, key }: { runAt?: number; key?: string } = {},
): Promise<void> {
  await insertJob(tx.db, {
    name: job.name,
    lane: job.lane ?? "quick",
    key: key === undefined ? null : `${job.name}:${key}`,
    payload: JSON.stringify(payload),
    runAt,
  });
  if (runAt <= tx.now) tx.afterCommit(() => tx.bus.emit("job-enqueued"));
}

const deleteJob = prepared((db, $: Placeholders<{ key: string }>) =>
  db.deleteFrom("jobs").where("key", "=", $.key),
);

/** Drops the job that was enqueued under `key`, if there is one. */
export async function dequeue(tx: Transaction, job: Job<never>, key: string): Promise<void> {
  await deleteJob(tx.db, { key: `${job.name}:${key}` });
}

export async function countFailedJobs(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom("jobs")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("failed_at", "is not", null)
    .executeTakeFirstOrThrow();
  return count;
}
