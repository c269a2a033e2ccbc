import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { once } from "node:events";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startDouble } from "../support/double";
import { ROOT, scratchFolder } from "../support/files";
import { PASSWORD } from "../support/members";
import { startSite } from "../support/site";

const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const start = (env: Record<string, string>) =>
  spawnSync(process.execPath, [join(ROOT, "bin/sabo"), "start"], {
    cwd: folder,
    env,
    encoding: "utf8",
    timeout: 30_000,
  });

test("wrong settings stop the start, each by name and without its value", () => {
  const { status, stderr } = start({
    PORT: "eighty",
    APP_URL: "https://example.test/community",
    SMTP_URL: "http://user:hunter2@example.test",
    MINIMUM_AGE: "10",
    RATE_LIMIT_SCALE: "0",
    GOOGLE_CLIENT_ID: "id",
  });

  expect(status).toBe(1);
  expect(stderr.match(/(?<=^ {2})\w+/gm)?.sort()).toEqual([
    "APP_URL",
    "GOOGLE_CLIENT_SECRET",
    "MINIMUM_AGE",
    "PORT",
    "RATE_LIMIT_SCALE",
    "SMTP_URL",
  ]);
  expect(stderr).not.toContain("hunter2");
});

test("a port in use and an unusable data folder are named", async () => {
  const taken = await startDouble(() => undefined);
  onTestFinished(taken.close);
  writeFileSync(join(folder, "a-file"), "");

  expect(start({ PORT: String(taken.port) })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Cannot listen .* PORT/),
  });
  expect(start({ DATA_DIR: "a-file" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^DATA_DIR/),
  });
});

test("a first start is healthy, prints its links, keeps its secrets private and logs none", async () => {
  const site = await startSite({ settings: { LOG_LEVEL: "debug" } });
  onTestFinished(site.close);
  const client = await site.client();

  expect((await client.get("/healthz")).status).toBe(200);
  expect(site.output()).toContain(`Sabo is running at ${site.url}`);
  expect(site.output()).toMatch(/one-time link: http:\S+\/auth\/setup\?token=\S{43}/);

  await client.post("/auth/reset-password?token=secret-token", {
    token: "secret-token",
    password: PASSWORD,
  });
  await site.halt();
  const secretFile = join(site.dataDir, "secrets/cookies");
  expect(statSync(secretFile).mode & 0o077).toBe(0);
  expect(site.output()).toContain('"method":"POST","path":"/auth/reset-password"');
  for (const secret of ["secret-token", PASSWORD, readFileSync(secretFile, "utf8")])
    expect(site.output()).not.toContain(secret);
});

test("on SIGTERM, a request in progress is answered before a clean exit", async () => {
  const site = await startSite();
  onTestFinished(site.close);
  const member = await site.member("Asha Rao");
  const client = await site.client();
  const socket = await (await site.client(member)).socket();

  const body = new URLSearchParams({
    csrf: await client.csrf(),
    email: member.email,
    password: PASSWORD,
  }).toString();
  const headers = {
    cookie: client.cookie(),
    "content-type": "application/x-www-form-urlencoded",
    expect: "100-continue",
  };
  const login = request(`${site.url}/auth/login`, { method: "POST", headers });
  await once(login, "continue");

  const exitCode = site.halt("SIGTERM");
  await new Promise((resolve) => socket.once("disconnect", resolve));
  const [response] = await once(login.end(body), "response");

  expect(response.resume().statusCode).toBe(302);
  expect(await exitCode).toBe(0);
});
