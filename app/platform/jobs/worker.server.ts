import { SECOND } from "~/common/time";
import type { Services } from "../services.server";
import { enqueue, RECURRING, type Job, type Lane } from "./job.server";
import { claimJob, runJob } from "./run-job.server";

const RUNNERS: Lane[] = ["quick", "quick", "quick", "heavy"];

export interface Worker {
  /** Interrupts running jobs and waits for them to end. */
  stop(): Promise<void>;
}

export async function startWorker(services: Services): Promise<Worker> {
  await scheduleRecurringJobs(services);

  const stopping = new AbortController();
  const busy = new Map<number, Promise<void>>();

  function wake(): void {
    RUNNERS.forEach((lane, runner) => {
      if (busy.has(runner)) return;
      const work = drain(services, lane, stopping.signal)
        .catch((err) => services.log.error({ err }, "job queue unavailable"))
        .finally(() => busy.delete(runner));
      busy.set(runner, work);
    });
  }

  const timer = setInterval(wake, SECOND);
  services.bus.on("job-enqueued", wake);
  wake();

  return {
    async stop() {
      clearInterval(timer);
      services.bus.off("job-enqueued", wake);
      stopping.abort();
      await Promise.all(busy.values());
    },
  };
}

/** Runs everything that is due, without a worker. */
export async function runDueJobs(services: Services): Promise<void> {
  const { signal } = new AbortController();
  for (const lane of ["quick", "heavy", "quick"] as const) await drain(services, lane, signal);
}

export async function scheduleRecurringJobs(services: Services): Promise<void> {
  await services.transact(async (tx) => {
    for (const job of services.jobs as Job<unknown>[]) {
      if (job.every) await enqueue(tx, job, null, { key: RECURRING });
    }
  });
}

async function drain(services: Services, lane: Lane, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const job = await claimJob(services, lane);
    if (!job) return;
    await runJob(services, job, signal);
  }
}
