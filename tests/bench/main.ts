// npm run bench -- [case…] [--quick] [--data FOLDER]
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, scratchFolder } from "../support/files";
import { startSite } from "../support/site";
import { createBench } from "./bench";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean", default: false }, data: { type: "string" } },
});

const dataDir = scratchFolder();
const demoDir = resolve(values.data ?? dataDir);
if (!existsSync(join(demoDir, "sabo.db"))) {
  console.log("Filling the large demo…");
  execFileSync(process.execPath, [join(ROOT, "bin/sabo"), "demo", "--large"], {
    cwd: dataDir,
    env: { PATH: process.env.PATH, DATA_DIR: demoDir },
  });
}
// Cases write, so a kept demo is copied.
if (demoDir !== dataDir) cpSync(demoDir, dataDir, { recursive: true });

const site = await startSite({
  dataDir,
  settings: { RATE_LIMIT_SCALE: "1000000", LOG_LEVEL: "error" },
});
try {
  const bench = createBench(site, values);
  console.log(`Y = ${bench.y.toFixed(3)} CPU ms`);
  bench.report({ name: "Memory, idle", value: bench.serverMemoryMiB(), unit: "MiB", target: 150 });

  const cases = readdirSync(new URL("cases", import.meta.url)).map((file) =>
    file.replace(".ts", ""),
  );
  for (const name of positionals.length > 0 ? positionals : cases) {
    await (await import(`./cases/${name}.ts`)).default(bench);
  }

  bench.report({
    name: "Memory, peak under load",
    value: bench.serverMemoryMiB("VmHWM"),
    unit: "MiB",
    target: 350,
  });
} finally {
  await site.close();
  rmSync(dataDir, { recursive: true });
}
