import { readFileSync } from "node:fs";
import autocannon from "autocannon";
import type { Viewer } from "~/platform/viewer.server";
import { viewerById } from "~/features/accounts/index.server";
import type { Site } from "../support/site";
import { yardstickMs } from "./yardstick.mjs";

export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The most that it may be. */
  target?: number;
  detail?: string;
}

/** Linux counts process time in hundredths of a second. */
const MILLISECONDS_PER_TICK = 10;

export function createBench(site: Site, { quick }: { quick: boolean }) {
  const seconds = quick ? 2 : 10;
  const warmUpSeconds = quick ? 2 : 8;
  const figures: Figure[] = [];

  const bench = {
    site,
    figures,
    seconds,
    warmUpSeconds,
    /** The yardstick's CPU milliseconds, taken in this run. */
    y: yardstickMs() as number,

    /** A demo account, by the part of its address before the @. */
    async member(name: string): Promise<Viewer> {
      const { id } = await site.db
        .selectFrom("members")
        .select("id")
        .where("email", "=", `${name}@example.test`)
        .executeTakeFirstOrThrow();
      return viewerById(site.db, id);
    },

    serverCpuMs() {
      const fields = readFileSync(`/proc/${site.pid()}/stat`, "utf8").split(") ")[1].split(" ");
      return (Number(fields[11]) + Number(fields[12])) * MILLISECONDS_PER_TICK;
    },

    serverMemoryMiB(which: "VmRSS" | "VmHWM" = "VmRSS") {
      const status = readFileSync(`/proc/${site.pid()}/status`, "utf8");
      return Number(new RegExp(`${which}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
    },

    report(figure: Figure) {
      figures.push(figure);
      const { name, value, unit, target, detail = "" } = figure;
      const verdict =
        target === undefined ? "" : `${value <= target ? "meets" : "MISSES"} ${target}`;
      console.log(
        `${name.padEnd(44)}${value.toFixed(2).padStart(9)} ${unit.padEnd(4)} ${verdict.padEnd(12)} ${detail}`,
      );
    },

    /** Server CPU for each view of a page, on 16 connections without compression. */
    async page(
      name: string,
      path: string,
      { as = "member1", target = 2 }: { as?: string | Viewer; target?: number } = {},
    ) {
      const client = await site.client(typeof as === "string" ? await bench.member(as) : as);
      await client.csrf();
      const load = (duration: number) =>
        autocannon({
          url: site.url + path,
          connections: 16,
          duration,
          headers: { cookie: client.cookie() },
        });

      await load(warmUpSeconds);
      const before = bench.serverCpuMs();
      const result = await load(seconds);
      if (result.non2xx + result.errors > 0)
        throw new Error(`${path} did not answer 200 every time`);

      const milliseconds = (bench.serverCpuMs() - before) / result["2xx"];
      const detail = `${milliseconds.toFixed(2)} CPU ms, ${Math.round(result["2xx"] / result.duration)}/s, p99 ${result.latency.p99} ms`;
      bench.report({ name, value: milliseconds / bench.y, unit: "Y", target, detail });
    },

    /** Server CPU for each of `count` runs of a step, such as a form post, one after another. */
    async each(
      name: string,
      count: number,
      step: (index: number) => Promise<unknown>,
      target?: number,
    ) {
      const [before, start] = [bench.serverCpuMs(), performance.now()];
      for (let index = 0; index < count; index++) await step(index);

      const milliseconds = (bench.serverCpuMs() - before) / count;
      const detail = `${milliseconds.toFixed(2)} CPU ms, ${((performance.now() - start) / count).toFixed(1)} ms each`;
      bench.report({ name, value: milliseconds / bench.y, unit: "Y", target, detail });
    },
  };
  return bench;
}

export type Bench = ReturnType<typeof createBench>;
