import { rmSync } from "node:fs";
import { basename } from "node:path";
import { onTestFinished } from "vitest";
import type { z } from "zod";
import { FEATURES } from "~/features/index.server";
import { readConfig } from "~/platform/config.server";
import { runDueJobs, scheduleRecurringJobs } from "~/platform/jobs/worker.server";
import type { Upload } from "~/platform/media/uploads.server";
import { attempt, succeed, type Operation } from "~/platform/operation.server";
import { openServices, type Overrides } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { scratchFolder } from "./files";
import { savedMail } from "./mail";
import { addMember } from "./members";

/** The product's operations on a real database of their own, with no HTTP and a clock to set. */
export async function openProduct(
  settings: Record<string, string> = {},
  overrides: Overrides = {},
) {
  const dataDir = scratchFolder();
  const clock = { now: Date.parse("2027-02-25T06:30:00Z") };
  const queries: string[] = [];
  const events: { memberId: number; event: string; payload: unknown }[] = [];

  const config = readConfig({ DATA_DIR: dataDir, LOG_LEVEL: "error", ...settings });
  const services = await openServices(config, FEATURES, {
    now: () => clock.now,
    onQuery: (sql) => queries.push(sql),
    ...overrides,
  });
  services.bus.on("member-event", (memberId, event, payload) =>
    events.push({ memberId, event, payload }),
  );
  await scheduleRecurringJobs(services);

  onTestFinished(async () => {
    await services.close();
    rmSync(dataDir, { recursive: true });
  });

  return {
    services,
    db: services.db,
    dataDir,
    clock,
    queries,
    events,
    member: (name: string, details?: Parameters<typeof addMember>[2]) =>
      addMember(services, name, details),
    /** Returns the value, and throws on a refusal. */
    act: <Schema extends z.ZodTypeAny, Value>(
      viewer: Viewer | null,
      operation: Operation<Schema, Value>,
      input: z.input<Schema>,
      uploads?: Upload[],
    ) => succeed(operation, { services, viewer, uploads }, input),
    /** Returns the value or the refusal. */
    attempt: <Schema extends z.ZodTypeAny, Value>(
      viewer: Viewer | null,
      operation: Operation<Schema, Value>,
      input: z.input<Schema>,
      uploads?: Upload[],
    ) => attempt(operation, { services, viewer, uploads }, input),
    runJobs: () => runDueJobs(services),
    async mail(to?: string) {
      await runDueJobs(services);
      return savedMail(dataDir, to);
    },
  };
}

export type Product = Awaited<ReturnType<typeof openProduct>>;

export const upload = (field: string, path: string): Upload => ({
  field,
  path,
  name: basename(path),
});
