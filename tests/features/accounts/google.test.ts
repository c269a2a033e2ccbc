import { afterAll, beforeEach, expect, test } from "vitest";
import { GOOGLE_KEYS, startGoogleSignIn } from "../../support/google";
import { startSite } from "../../support/site";

const google = await startGoogleSignIn();
const site = await startSite({ settings: GOOGLE_KEYS, doubles: google.origins });
afterAll(() => Promise.all([site.close(), google.close()]));

let count = 0;
beforeEach(() => {
  google.failure = undefined;
  google.account = {
    sub: `id-${++count}`,
    email: `Google${count}@example.test`,
    email_verified: true,
    name: "Asha Rao",
  };
});

async function signIn(changeCallback = (url: string) => url) {
  const client = await site.client();
  const leaving = await client.post("/auth/google", { returnTo: "/policy" });
  const consent = await fetch(leaving.headers.get("Location") ?? "", { redirect: "manual" });
  const back = await client.get(changeCallback(consent.headers.get("Location") ?? ""));
  const { viewer, notice } = await (await client.get("/policy?_data=routes/_site")).json();
  return { destination: back.headers.get("Location"), viewer, notice: notice?.message };
}

test("a new member gets a confirmed account, and the same one after Google's address changes", async () => {
  const first = await signIn();
  expect(first).toMatchObject({ destination: "/policy", viewer: { name: "Asha Rao" } });
  const stored = await site.db
    .selectFrom("members")
    .selectAll()
    .where("id", "=", first.viewer.id)
    .executeTakeFirst();
  expect(stored).toMatchObject({
    email: `google${count}@example.test`,
    email_verified_at: expect.any(Number),
    password_hash: null,
  });

  google.account.email = "changed@example.test";
  expect((await signIn()).viewer.id).toBe(first.viewer.id);
});

test.each([
  { here: true, there: true, joins: true },
  { here: true, there: false, joins: false },
  { here: false, there: true, joins: false },
])(
  "an account confirmed here: $here, and by Google: $there, is joined: $joins",
  async ({ here, there, joins }) => {
    const existing = await site.member("Bela Das", { verified: here });
    Object.assign(google.account, { email: existing.email, email_verified: there });

    expect(await signIn()).toMatchObject(
      joins
        ? { viewer: { id: existing.id } }
        : { viewer: null, notice: expect.stringContaining("address") },
    );
  },
);

test.each([
  ["denied", "Google sign-in was cancelled."],
  ["token", "Google login failed. Please try again later."],
  ["userinfo", "Google login failed. Please try again later."],
] as const)("a failure at the %s step signs nobody in", async (failure, notice) => {
  google.failure = failure;
  expect(await signIn()).toEqual({
    destination: "/auth/login?returnTo=%2Fpolicy",
    viewer: null,
    notice,
  });
});

test("a profile with no id, or a callback with another state, signs nobody in", async () => {
  const failed = { viewer: null, notice: expect.stringContaining("Google login failed") };
  expect(await signIn((url) => url.replace("state=", "state=x"))).toMatchObject(failed);

  delete google.account.sub;
  expect(await signIn()).toMatchObject(failed);
  expect(site.output()).not.toContain(GOOGLE_KEYS.GOOGLE_CLIENT_SECRET);
});
