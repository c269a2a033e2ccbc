import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline/promises";

/** @type {Record<string, (name: string) => string>} */
const INSTALL_COMMANDS = {
  "apt-get": (name) => `apt-get update && apt-get install -y ${name}`,
  dnf: (name) => `dnf install -y ${name}`,
  apk: (name) => `apk add ${name}`,
  pacman: (name) => `pacman -S --noconfirm ${name}`,
  brew: (name) => `brew install ${name}`,
};

/** @param {string} name */
export function findProgram(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

export function findChromium() {
  return (
    process.env.CHROMIUM_PATH ??
    ["chromium", "chromium-browser", "google-chrome"].map(findProgram).find(Boolean)
  );
}

/**
 * Installs a program with the system's package manager, or names the command that would.
 * @param {string} name
 * @param {string} whoNeedsIt
 * @returns {Promise<boolean>}
 */
export async function installSystemPackage(name, whoNeedsIt) {
  const [manager, commandFor] =
    Object.entries(INSTALL_COMMANDS).find(([program]) => findProgram(program)) ?? [];
  console.log(`${whoNeedsIt} ${name}, which is not installed.`);
  if (!commandFor) {
    console.log(`Install ${name} with your system's package manager, then start again.`);
    return false;
  }

  const needsSudo = manager !== "brew" && process.getuid?.() !== 0;
  const command = needsSudo ? `sudo sh -c '${commandFor(name)}'` : commandFor(name);

  if (!process.stdin.isTTY || (await agrees(`Run "${command}" now? [Y/n] `))) {
    console.log(`Installing ${name}: ${command}`);
    // Without a terminal nobody can type a password, so sudo must fail instead of waiting.
    const script = process.stdin.isTTY ? command : command.replace(/^sudo/, "sudo -n");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    if (spawnSync(script, { shell: true, stdio: "inherit", env }).status === 0) return true;
  }

  console.log(`Going on without ${name}. To add it, run: ${command}`);
  return false;
}

/** @param {string} question */
async function agrees(question) {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(question);
  terminal.close();
  return !/^\s*n/i.test(answer);
}
