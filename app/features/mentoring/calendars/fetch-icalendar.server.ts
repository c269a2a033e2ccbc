import { rm, writeFile } from "node:fs/promises";
import { MEGABYTE } from "~/common/media";
import { SECOND } from "~/common/time";
import { runChild } from "~/platform/child-process.server";
import { temporaryPath } from "~/platform/media/uploads.server";
import { projectPath } from "~/platform/project-root.server";
import type { Services } from "~/platform/services.server";
import type { Span } from "../scheduling/spans";
import type { Reading } from "./icalendar-events";

const MOST_SECONDS = 20;

/** Rejects with a message for the calendar's owner. */
export async function fetchBusyTimes(
  { outbound, config, log }: Services,
  address: string,
  reading: Reading,
): Promise<Span[]> {
  const response = await outbound.fetch(address, { mostBytes: 10 * MEGABYTE });
  if (!response.ok) throw new Error(`Its server answered with status ${response.status}`);

  const path = temporaryPath(config);
  try {
    await writeFile(path, await response.text(), { mode: 0o600 });
    const args = [
      "--max-old-space-size=384",
      projectPath("build/node/read-icalendar.js"),
      path,
      JSON.stringify(reading),
    ];
    const output = await runChild(process.execPath, args, { timeout: MOST_SECONDS * SECOND }).catch(
      (err) => {
        log.warn({ err }, "calendar reader stopped");
        throw new Error(`It is too large to read in ${MOST_SECONDS} seconds`);
      },
    );

    const { busy, problem } = JSON.parse(output);
    if (!busy) throw new Error(problem);
    return busy;
  } finally {
    await rm(path, { force: true });
  }
}
