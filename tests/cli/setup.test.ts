import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT, scratchFolder } from "../support/files";

/** Asks for ffmpeg on a machine whose only programs are these shell scripts. */
function installWith(programs: Record<string, string>) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o755 });

  const code = `const { installSystemPackage } = await import(${JSON.stringify(join(ROOT, "bin/setup/programs.js"))});
    console.log("installed:", await installSystemPackage("ffmpeg", "Videos need"));`;
  const { stdout, status } = spawnSync(process.execPath, ["--input-type=module", "-e", code], {
    cwd: folder,
    env: { PATH: folder },
    encoding: "utf8",
  });
  return { stdout, status, ran: (name: string) => existsSync(join(folder, name)) };
}

const sudo = 'shift 3; /bin/sh -c "$1"';

test("a missing ffmpeg is installed with the system's package manager, saying so", () => {
  const { stdout, ran } = installWith({ sudo, "apt-get": ': > "$1-$3"' });
  expect(stdout).toMatch(/Installing ffmpeg: .*apt-get install -y ffmpeg.*installed: true/s);
  expect(ran("install-ffmpeg")).toBe(true);
});

test("if that fails, set-up goes on and names the one command", () => {
  const { stdout, status } = installWith({ sudo, "apt-get": "exit 100" });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Going on without ffmpeg. To add it, run: .*apt-get install -y ffmpeg.*installed: false/s,
  );
});
