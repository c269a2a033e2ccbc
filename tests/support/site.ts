import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { startSession } from "~/features/accounts/index.server";
import type { SignIn } from "~/features/accounts/sessions.server";
import { FEATURES } from "~/features/index.server";
import { sessionCookie } from "~/http/cookies.server";
import { readConfig } from "~/platform/config.server";
import { openServices } from "~/platform/services.server";
import { createClient } from "./client";
import { freePort } from "./double";
import { ROOT, scratchFolder } from "./files";
import { savedMail } from "./mail";
import { addMember } from "./members";

export interface SiteOptions {
  settings?: Record<string, string>;
  /** Lets the server reach loopback, and maps outside origins to doubles. `{}` does the first. */
  doubles?: Record<string, string>;
  /** An existing data folder, which is then kept. */
  dataDir?: string;
  /** Node's arguments, in place of `bin/sabo start`. */
  command?: string[];
}

/** The built server in a process of its own, with a fresh data folder. */
export async function startSite(options: SiteOptions = {}) {
  const dataDir = options.dataDir ?? scratchFolder();
  const port = await freePort();
  const url = `http://localhost:${port}`;
  const env = {
    PATH: process.env.PATH,
    NODE_ENV: "production",
    HOST: "127.0.0.1",
    PORT: String(port),
    DATA_DIR: dataDir,
    ...options.settings,
  };
  const command =
    options.command ??
    (options.doubles
      ? [join(ROOT, "tests/support/serve-with-doubles.js"), JSON.stringify(options.doubles)]
      : [join(ROOT, "bin/sabo"), "start"]);

  let child: ChildProcess;
  let output = "";

  function launch() {
    // Away from the project folder, so that a developer's .env is not read.
    child = spawn(process.execPath, command, { cwd: options.command ? ROOT : dataDir, env });
    return new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on("data", (chunk) => {
          output += chunk;
          if (/is running at|remix-serve/.test(chunk)) resolve();
        });
      }
      child.once("exit", () => reject(new Error(`The site stopped:\n${output}`)));
    });
  }

  async function halt(signal: NodeJS.Signals = "SIGTERM") {
    if (child.exitCode === null && child.kill(signal)) await once(child, "exit");
    return child.exitCode;
  }

  // A second connection to the site's database, for setting a scene and checking what was stored.
  const services = await openServices(readConfig({ ...env, RATE_LIMIT_SCALE: "1000" }), FEATURES);
  await launch();

  async function cookieFor(member: { id: number }) {
    const { token } = (await services.transact((tx) => startSession(tx, member.id))) as SignIn;
    return (await sessionCookie(services, token)).split(";")[0] as string;
  }

  return {
    url,
    dataDir,
    services,
    db: services.db,
    pid: () => child.pid as number,
    output: () => output,
    member: (name: string, details?: Parameters<typeof addMember>[2]) =>
      addMember(services, name, details),
    cookieFor,
    /** An HTTP and socket client, with a new session if a member is given. */
    client: async (member?: { id: number }) =>
      createClient(url, member && (await cookieFor(member))),
    mail: (to?: string) => savedMail(dataDir, to),
    halt,
    async restart(signal?: NodeJS.Signals) {
      await halt(signal);
      await launch();
    },
    async close() {
      await halt("SIGKILL");
      await services.close();
      if (!options.dataDir) rmSync(dataDir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
