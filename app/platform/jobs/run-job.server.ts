import { prepared, type Placeholders } from "~db/prepared";
import { HOUR, SECOND } from "~/common/time";
import type { Services } from "../services.server";
import { randomToken } from "../tokens.server";
import type { Lane } from "./job.server";

const LEASE = 30 * SECOND;
/** With the back-off below, the attempts span about five hours. */
const MOST_ATTEMPTS = 12;

export interface ClaimedJob {
  id: number;
  name: string;
  payload: string;
  attempts: number;
  lease: string;
}

const nextDue = prepared((db, $: Placeholders<{ lane: Lane; now: number }>) =>
  db
    .selectFrom("jobs")
    .select("id")
    .where("lane", "=", $.lane)
    .where("failed_at", "is", null)
    .where("run_at", "<=", $.now)
    .orderBy("run_at")
    .orderBy("id")
    .limit(1),
);

/** Takes a lease on the next due job. If this process dies, the job falls due when the lease ends. */
export async function claimJob(services: Services, lane: Lane): Promise<ClaimedJob | undefined> {
  const [due] = await nextDue(services.db, { lane, now: services.now() });
  if (!due) return undefined;

  const lease = randomToken(9);
  const claimed = await services.transact(({ db, now }) =>
    db
      .updateTable("jobs")
      .set((row) => ({ lease, run_at: now + LEASE, attempts: row("attempts", "+", 1) }))
      .where("id", "=", due.id)
      .where("run_at", "<=", now)
      .returning(["id", "name", "payload", "attempts"])
      .executeTakeFirst(),
  );
  return claimed && { ...claimed, lease };
}

export async function runJob(
  services: Services,
  claimed: ClaimedJob,
  signal: AbortSignal,
): Promise<void> {
  const { log, now } = services;
  const job = services.jobs.find(({ name }) => name === claimed.name);
  const mostAttempts = job?.mostAttempts ?? MOST_ATTEMPTS;
  const isLastAttempt = !job?.every && claimed.attempts >= mostAttempts;

  const heartbeat = setInterval(() => {
    update(services, claimed, { run_at: now() + LEASE }).catch((err) =>
      log.error({ err }, "lease not renewed"),
    );
  }, LEASE / 3);

  try {
    if (!job) throw new Error(`No job is named ${claimed.name}`);
    await job.run(services, JSON.parse(claimed.payload) as never, { signal, isLastAttempt });

    if (job.every)
      await update(services, claimed, { run_at: now() + job.every, attempts: 0, lease: null });
    else await remove(services, claimed);
  } catch (error) {
    if (signal.aborted) {
      await update(services, claimed, {
        run_at: now(),
        attempts: claimed.attempts - 1,
        lease: null,
      });
      return;
    }
    log.warn({ err: error, job: claimed.name, attempt: claimed.attempts }, "job failed");
    await update(services, claimed, {
      run_at: now() + Math.min(10 * SECOND * 2 ** (claimed.attempts - 1), job?.every ?? 2 * HOUR),
      failed_at: isLastAttempt ? now() : null,
      last_error: String(error),
      lease: null,
    });
  } finally {
    clearInterval(heartbeat);
  }
}

interface JobChange {
  run_at: number;
  attempts?: number;
  lease?: null;
  failed_at?: number | null;
  last_error?: string;
}

// Both check the lease, because the job may have been enqueued afresh under its key meanwhile.
async function update(
  services: Services,
  { id, lease }: ClaimedJob,
  change: JobChange,
): Promise<void> {
  await services.transact(({ db }) =>
    db.updateTable("jobs").set(change).where("id", "=", id).where("lease", "=", lease).execute(),
  );
}

async function remove(services: Services, { id, lease }: ClaimedJob): Promise<void> {
  await services.transact(({ db }) =>
    db.deleteFrom("jobs").where("id", "=", id).where("lease", "=", lease).execute(),
  );
}
