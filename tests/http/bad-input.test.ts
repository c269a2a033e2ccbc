import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { ServerBuild } from "@remix-run/node";
import { decodeHTML } from "entities";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { ROOT, scratchFolder } from "../support/files";
import { startSite } from "../support/site";

const dataDir = scratchFolder();
execFileSync(process.execPath, [join(ROOT, "bin/sabo"), "demo"], {
  cwd: dataDir,
  env: { PATH: process.env.PATH, DATA_DIR: dataDir },
});
const build: ServerBuild = await import(join(ROOT, "build/server/index.js"));
const site = await startSite({ dataDir, settings: { RATE_LIMIT_SCALE: "1000" } });
afterAll(async () => {
  await site.close();
  rmSync(dataDir, { recursive: true });
});

// An admin who also mentors is shown the most forms.
const admin = await site.services.transact(({ db }) =>
  db
    .updateTable("members")
    .set({ role: "admin" })
    .where("email", "=", "mentor@example.test")
    .returning("id")
    .executeTakeFirstOrThrow(),
);
const client = await site.client(admin);

const ODD = [
  "",
  " ",
  "0",
  "1",
  "-1",
  "1.5",
  "1e309",
  "9".repeat(15),
  "9".repeat(30),
  "NaN",
  "constructor",
  "__proto__",
  "\0",
  "%",
  "'\"*(",
  "👩‍👩‍👧 नमस्ते",
  "2027-02-30",
  "0000-00-00",
  "9999-12-31",
  "2027-13",
  "24:60",
  "x".repeat(3000),
];
const odd = fc.constantFrom(...ODD);
const QUERY_NAMES = [
  "before",
  "after",
  "tab",
  "q",
  "edit",
  "date",
  "month",
  "step",
  "id",
  "returnTo",
  "token",
];

/** The server fetches what is typed into these, so they only ever get text that is no address. */
const harmless = (fields: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      /url|address|endpoint|subscription|link/i.test(name) || value.includes("://")
        ? "not an address"
        : value,
    ]),
  );

function patternOf(id?: string): string {
  const route = build.routes[id ?? ""];
  return route ? patternOf(route.parentId) + (route.path ? `/${route.path}` : "") : "";
}
const routes = Object.values(build.routes).filter(({ id }) => !id.endsWith("logout"));
const pathTo = (id: string, value: string) =>
  patternOf(id).replace(/:\w+|\*/g, encodeURIComponent(value || "-")) || "/";

async function faultsOf(requests: { path: string; fields?: Record<string, string> }[]) {
  const faults = [];
  for (const { path, fields } of requests) {
    const response = await (fields ? client.post(path, harmless(fields)) : client.get(path));
    await response.arrayBuffer();
    if (response.status === 500)
      faults.push(`${path} ${JSON.stringify(fields)}`.replace(/x{20,}/g, "x…"));
  }
  return faults;
}

/** One page of each shape that links lead to, and one form of each kind on them. */
async function explore() {
  const shapeOf = (url: URL) =>
    [
      url.pathname.replace(/\d+|(?<=@|hashtags\/).*/g, ""),
      ...url.searchParams.keys(),
      url.searchParams.get("edit"),
    ].join();
  const pages = new Map([["", new URL("/dashboard/posts", site.url)]]);
  const forms = new Map<string, { path: string; fields: Record<string, string> }>();
  const attribute = (tag: string, name: string) =>
    decodeHTML(new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? "");

  for (const page of pages.values()) {
    const html = await client.text(page.href);
    for (const [link] of html.matchAll(/<a [^>]*href="\/dashboard[^>]*>/g)) {
      const url = new URL(attribute(link, "href"), site.url);
      if (!pages.has(shapeOf(url))) pages.set(shapeOf(url), url);
    }
    for (const [form, tag = ""] of html.matchAll(/(<form[^>]*method="post"[^>]*>).*?<\/form>/gs)) {
      const controls = [...form.matchAll(/<(?:input|select|textarea|button) [^>]*>/g)]
        .map(([control]) => [attribute(control, "name"), attribute(control, "value")] as const)
        .filter(([name]) => !/^$|^csrf$|^__/.test(name));
      const fields = Object.fromEntries(controls);
      const url = new URL(attribute(tag, "action"), page);
      forms.set(shapeOf(url) + fields.intent, { path: url.pathname + url.search, fields });
    }
  }
  return { pages: [...pages.values()], forms: [...forms.values()] };
}

const { pages, forms } = await explore();

test("no page answers 500 to an odd path or query", async () => {
  const names = new Set([
    ...QUERY_NAMES,
    ...pages.flatMap((page) => [...page.searchParams.keys()]),
  ]);
  const loaders = routes.filter(({ module }) => module.loader);
  const queries = ODD.map(
    (value) => new URLSearchParams([...names].map((name) => [name, value.slice(0, 300)])),
  );
  const paths = new Set([
    ...loaders.map(({ id }) => pathTo(id, "1")),
    ...pages.map((page) => page.pathname),
  ]);

  const requests = [
    ...new Set(loaders.flatMap(({ id }) => ODD.map((value) => pathTo(id, value)))),
    ...[...paths].flatMap((path, seed) =>
      fc
        .sample(fc.constantFrom(...queries), { numRuns: 4, seed })
        .map((query) => `${path}?${query}`),
    ),
  ];
  expect(pages.length).toBeGreaterThan(30);
  expect(await faultsOf(requests.map((path) => ({ path })))).toEqual([]);
});

test("no form answers 500 when one of its fields is odd", async () => {
  const requests = forms.flatMap(({ path, fields }) =>
    Object.keys(fields).flatMap((name, seed) =>
      fc
        .sample(odd, { numRuns: 1, seed: seed + path.length })
        .map((value) => ({ path, fields: { ...fields, [name]: value } })),
    ),
  );
  expect(forms.length).toBeGreaterThan(20);
  expect(await faultsOf(requests)).toEqual([]);
});

test("no action or intent answers 500 when every field is odd", async () => {
  const names = [...new Set(forms.flatMap(({ fields }) => Object.keys(fields)))];
  const requests = routes
    .filter(({ module }) => module.action)
    .flatMap(({ id, index }) => {
      const file = join(ROOT, "app", `${id}.${build.routes[id]?.module.default ? "tsx" : "ts"}`);
      const handlers = readFileSync(file, "utf8").matchAll(/([\w-]+)"?: (?:async )?\(post/g);
      const intents = ["", ...[...handlers].map(([, intent = ""]) => intent)];

      return intents.flatMap((intent, seed) =>
        ["1", ...fc.sample(odd, { numRuns: 3, seed: seed + id.length })].map((value) => ({
          path: pathTo(id, "1") + (index ? "?index" : ""),
          fields: { ...Object.fromEntries(names.map((name) => [name, value])), intent },
        })),
      );
    });

  expect(await faultsOf(requests)).toEqual([]);
  expect((await client.get("/dashboard/admin")).status).toBe(200);
});
