import { expect, test } from "vitest";
import { DAY, MINUTE } from "~/common/time";
import { claimAdmin } from "~/features/accounts/claim-admin.server";
import { findViewer, issueAdminLink } from "~/features/accounts/index.server";
import { logIn } from "~/features/accounts/log-in.server";
import { signUp } from "~/features/accounts/sign-up.server";
import { PASSWORD } from "../../support/members";
import { openProduct } from "../../support/product";

const ASHA = {
  fullName: " Asha  Rao ",
  email: " Asha@Example.test ",
  password: PASSWORD,
  accept: true,
};

test("the first member to sign up is no admin, and neither password nor token is stored", async () => {
  const { services, db, act } = await openProduct();
  const { token } = await act(null, signUp, ASHA);

  expect(await findViewer(services, token)).toMatchObject({
    name: "Asha Rao",
    email: "asha@example.test",
    role: "member",
  });
  const stored = await db
    .selectFrom(["members", "sessions"])
    .select(["password_hash", "token_hash"])
    .executeTakeFirstOrThrow();
  expect(stored.password_hash).toMatch(/^\$argon2id\$/);
  expect(stored.token_hash).not.toContain(token);
});

test.each([
  [{ password: "nine char" }, "password"],
  [{ password: "👨‍👩‍👧‍👦".repeat(9) }, "password"],
  [{ accept: false }, "accept"],
  [{ fullName: "  " }, "fullName"],
  [{ email: "asha" }, "email"],
])("sign-up with %j is refused", async (change, field) => {
  const { attempt } = await openProduct();
  expect(await attempt(null, signUp, { ...ASHA, ...change })).toMatchObject({
    refused: "invalid",
    field,
  });
});

test("two sign-ups with one address at once make one account", async () => {
  const { db, attempt } = await openProduct();
  const outcomes = await Promise.all([
    attempt(null, signUp, ASHA),
    attempt(null, signUp, { ...ASHA, email: "ASHA@example.test" }),
  ]);

  expect(outcomes.filter((outcome) => "refused" in outcome)).toMatchObject([{ field: "email" }]);
  expect(await db.selectFrom("members").select("id").execute()).toHaveLength(1);
});

test("login answers the same for a wrong password and an unknown address, throttling included", async () => {
  const { member, attempt } = await openProduct({ RATE_LIMIT_SCALE: "0.3" });
  const { email } = await member("Asha Rao");

  for (let tries = 1; tries <= 4; tries++) {
    const known = await attempt(null, logIn, { email, password: "wrong" });
    expect(known).toMatchObject({ refused: tries <= 3 ? "invalid" : "rate-limited" });
    expect(await attempt(null, logIn, { email: "nobody@example.test", password: "wrong" })).toEqual(
      known,
    );
  }
  expect(await attempt(null, logIn, { email, password: PASSWORD })).toMatchObject({
    message: expect.stringContaining("3 in 15 minutes"),
  });
});

test("a password works however the keyboard composed it", async () => {
  const { act } = await openProduct();
  await act(null, signUp, { ...ASHA, password: "caf\u00e9 and chai" });
  expect(
    await act(null, logIn, { email: ASHA.email, password: "cafe\u0301 and chai" }),
  ).toHaveProperty("token");
});

test("a session ends after 90 days, and a suspended member has none", async () => {
  const { services, clock, act, attempt } = await openProduct();
  const { token } = await act(null, signUp, ASHA);

  clock.now += 90 * DAY - MINUTE;
  expect(await findViewer(services, token)).not.toBeNull();
  clock.now += MINUTE;
  expect(await findViewer(services, token)).toBeNull();

  const later = await act(null, logIn, ASHA);
  await services.transact((tx) =>
    tx.db.updateTable("members").set({ suspended_at: tx.now }).execute(),
  );
  expect(await findViewer(services, later.token)).toBeNull();
  expect(await attempt(null, logIn, ASHA)).toMatchObject({ message: "This account is suspended." });
});

test("only the latest set-up link makes an admin, and only once", async () => {
  const { services, db, member, act, attempt } = await openProduct();
  const [asha, bela] = [await member("Asha Rao"), await member("Bela Das")];
  const newToken = async () => ({ token: (await issueAdminLink(services))?.split("=")[1] ?? "" });
  const [earlier, latest] = [await newToken(), await newToken()];

  expect(await attempt(bela, claimAdmin, earlier)).toMatchObject({ refused: "forbidden" });
  await act(asha, claimAdmin, latest);
  expect(await attempt(bela, claimAdmin, latest)).toMatchObject({ refused: "forbidden" });

  expect(await db.selectFrom("members").select("id").where("role", "=", "admin").execute()).toEqual(
    [{ id: asha.id }],
  );
  expect(await issueAdminLink(services)).toBeNull();
});
