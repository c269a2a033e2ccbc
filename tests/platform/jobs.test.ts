import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { HOUR, MINUTE, SECOND } from "~/common/time";
import { countFailedJobs, defineJob, enqueue, type Job } from "~/platform/jobs/job.server";
import { claimJob } from "~/platform/jobs/run-job.server";
import { startWorker } from "~/platform/jobs/worker.server";
import { refuse } from "~/platform/refusal.server";
import { openProduct } from "../support/product";

async function withJob(definition: Partial<Job<string>> = {}) {
  const product = await openProduct({ LOG_LEVEL: "silent" });
  await product.runJobs();

  const runs: string[] = [];
  const job = defineJob<string>({
    name: "test",
    ...definition,
    async run(services, payload, run) {
      runs.push(payload);
      await definition.run?.(services, payload, run);
    },
  });
  product.services.jobs.push(job);

  const add = (payload: string, options?: Parameters<typeof enqueue>[3]) =>
    product.services.transact((tx) => enqueue(tx, job, payload, options));
  async function runAfter(milliseconds: number) {
    product.clock.now += milliseconds;
    await product.runJobs();
    return runs;
  }
  return { ...product, job, runs, add, runAfter };
}

test("a job exists only if its transaction commits, and runs once", async () => {
  const { services, job, add, runAfter } = await withJob();
  await add("kept");
  await services.transact((tx) => enqueue(tx, job, "dropped").then(() => refuse("conflict", "No")));

  await runAfter(0);
  expect(await runAfter(HOUR)).toEqual(["kept"]);
});

test("a job waits for its time, and a key replaces it", async () => {
  const { add, runAfter, clock } = await withJob();
  await add("first", { key: "same", runAt: clock.now + MINUTE });
  await add("second", { key: "same", runAt: clock.now + 2 * MINUTE });

  expect(await runAfter(MINUTE)).toEqual([]);
  expect(await runAfter(MINUTE)).toEqual(["second"]);
});

test("a failing job backs off, then joins the failed list", async () => {
  const { db, add, runAfter } = await withJob({
    mostAttempts: 3,
    run: () => Promise.reject(new Error("down")),
  });
  await add("x");

  for (const [wait, attempts] of [
    [0, 1],
    [9, 1],
    [1, 2],
    [19, 2],
    [1, 3],
    [9999, 3],
  ]) {
    expect(await runAfter(wait * SECOND)).toHaveLength(attempts);
  }
  expect(await countFailedJobs(db)).toBe(1);
});

test("a job whose process died runs again when its lease ends", async () => {
  const { services, add, runAfter } = await withJob();
  await add("x");
  await claimJob(services, "quick");

  expect(await runAfter(29 * SECOND)).toEqual([]);
  expect(await runAfter(SECOND)).toEqual(["x"]);
});

test("a job enqueued under its own key while it runs is not lost", async () => {
  const { add, runAfter } = await withJob({
    run: async (_, payload) => void (payload === "first" && (await add("again", { key: "same" }))),
  });
  await add("first", { key: "same" });
  expect(await runAfter(0)).toEqual(["first", "again"]);
});

test("stopping the worker hands a running job back without counting the attempt", async () => {
  const { services, db, add, runs } = await withJob({
    async run(_, __, { signal }) {
      await once(signal, "abort");
      signal.throwIfAborted();
    },
  });
  const worker = await startWorker(services);
  await add("x");
  await vi.waitFor(() => expect(runs).toEqual(["x"]), { timeout: 10_000 });
  await worker.stop();

  const job = await db.selectFrom("jobs").selectAll().where("name", "=", "test").executeTakeFirst();
  expect(job).toMatchObject({ attempts: 0, lease: null, run_at: services.now() });
});
