import { sql } from "kysely";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createClient } from "../support/client";
import { PASSWORD } from "../support/members";
import { startSite } from "../support/site";

const site = await startSite();
afterAll(site.close);

test("pages carry a strict content policy with a fresh nonce on every script", async () => {
  const client = await site.client();
  const [first, second] = [await client.get("/auth/login"), await client.get("/auth/login")];
  const policy = first.headers.get("Content-Security-Policy") ?? "";
  const nonce = /'nonce-([^']+)'/.exec(policy)?.[1];

  expect(policy).not.toContain("unsafe");
  expect(second.headers.get("Content-Security-Policy")).not.toContain(nonce);
  expect(
    (await first.text())
      .match(/<script[^>]*>/g)
      ?.filter((tag) => !tag.includes(`nonce="${nonce}"`)),
  ).toEqual([]);
});

test("a refused form comes back with what was typed, as text, but without the password", async () => {
  const response = await (
    await site.client()
  ).post("/auth/signup", { fullName: "<i>Asha</i>", email: "asha", password: PASSWORD });
  const page = await response.text();

  expect(response.status).toBe(400);
  expect(page).toContain('value="&lt;i&gt;Asha&lt;/i&gt;"');
  expect(page).not.toContain("<i>Asha");
  expect(page).not.toContain(PASSWORD);
});

test.each(["//other.example", "/\\other.example", "https://other.example"])(
  "login does not go on to %s",
  async (returnTo) => {
    const { email } = await site.member("Asha Rao");
    const response = await (
      await site.client()
    ).post(`/auth/login?${new URLSearchParams({ returnTo })}`, { email, password: PASSWORD });

    expect(response.headers.get("Location")).toBe("/dashboard");
    expect(response.headers.get("Set-Cookie")).toMatch(/HttpOnly; SameSite=Lax/);
  },
);

const intent = (type: string, payload: object) => ({
  __intent__: JSON.stringify({ type, payload }),
});

test.each([
  ["a huge list index", { "email[999999999]": "x" }, 400],
  ["deep nesting", { ["a.".repeat(50) + "a"]: "x" }, 400],
  ["a name that is both a value and an object", { email: "x", "email.a": "y" }, 400],
  ["a repeated field", { email: ["a@example.test", "b@example.test"] }, 400],
  ["a malformed Conform intent", { __intent__: "{" }, 400],
  ["malformed Conform state", { __state__: "{" }, 400],
  ["a list index hidden in an intent", intent("update", { name: "a[99999999]", value: "x" }), 400],
  ["a list button for a huge index", intent("insert", { name: "a[99999999]" }), 400],
  [
    "Conform state of the wrong shape",
    { __state__: '{"validated":null}', ...intent("validate", { name: "email" }) },
    400,
  ],
  ["a password under a name that Conform rejects", { "constructor.password": "x" }, 400],
  ["thousands of fields", { x: Array(3000).fill("x") }, 400],
  ["a file where none is taken", { email: new File(["x"], "x.txt") }, 400],
  ["over a megabyte of text", { email: "x".repeat(1_100_000) }, 413],
])("a form with %s is refused", async (_, fields, status) => {
  expect((await (await site.client()).post("/auth/login", fields)).status).toBe(status);
  expect(site.output()).not.toContain('"level":50');
});

test.each([
  ["application/json", "{}"],
  ["multipart/form-data", "no boundary"],
  [
    "multipart/form-data; boundary=x",
    '--x\r\nContent-Disposition: form-data; name="a"; filename="a"\r\n\r\ncut short',
  ],
])("a body of %s that cannot be read is refused", async (type, body) => {
  const response = await (
    await site.client()
  ).request("/auth/login", { method: "POST", body, headers: { "content-type": type } });
  expect(response.status).toBe(400);
});

test.each([
  "/no-such-page",
  "/%E0%A4%A",
  "/dashboard/no/such/page",
  "/assets/missing.js",
  "/media/none/360.webp",
])("%s is not found", async (path) => {
  expect((await (await site.client()).get(path)).status).toBe(404);
});

test("login works when APP_URL is HTTPS and the proxy reports HTTP and its own host", async () => {
  const proxied = await startSite({ settings: { APP_URL: "https://sabo.example" } });
  onTestFinished(proxied.close);
  const { email } = await proxied.member("Asha Rao");
  const client = await proxied.client();

  const body = new URLSearchParams({ csrf: await client.csrf(), email, password: PASSWORD });
  const response = await client.request("/auth/login", {
    method: "POST",
    body,
    headers: { origin: "https://sabo.example", "x-forwarded-proto": "http" },
  });
  expect(response.headers.get("Set-Cookie")).toMatch(/^__Host-sabo_session=.*Secure/);
  expect((await client.get("/dashboard/profile/account")).status).toBe(200);

  // Over plain HTTP, a browser drops those cookies.
  const withoutCookies = await fetch(`${proxied.url}/auth/login`, { method: "POST", body });
  expect(await withoutCookies.text()).toContain("APP_URL");
});

test("a small form cannot make a huge reply out of sparse lists", async () => {
  const names = Array.from({ length: 500 }, (_, index) => `a${index}${"[999]".repeat(6)}`);
  const fields = Object.fromEntries(names.map((name) => [name, "x"]));
  const response = await (await site.client()).post("/auth/login", fields);
  expect((await response.text()).length).toBeLessThan(100_000);
});

test("a CSRF cookie from another data folder on the same host is replaced", async () => {
  const stale = `sabo_csrf=${encodeURIComponent(btoa('"token.signature"'))}`;
  const { email } = await site.member("Asha Rao");
  const client = createClient(site.url, stale);
  expect((await client.post("/auth/login", { email, password: PASSWORD })).status).toBe(302);
});

test("a form that meets a fault on the server comes back with what was typed", async () => {
  const broken = await startSite();
  onTestFinished(broken.close);
  const client = await broken.client(await broken.member("Asha Rao", { onboarded: false }));
  await broken.services.transact(({ db }) =>
    sql`create trigger fault before update on members begin select raise(fail, 'fault'); end`.execute(
      db,
    ),
  );

  const response = await client.post("/dashboard/onboarding?step=2", {
    intent: "personal",
    fullName: "Asha R. Rao",
  });
  const page = await response.text();

  expect(response.status).toBe(500);
  expect(page).toContain("Failed to update user information. Please try again.");
  expect(page).toContain('value="Asha R. Rao"');
});
