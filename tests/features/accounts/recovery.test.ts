import { expect, onTestFinished, test } from "vitest";
import { HOUR } from "~/common/time";
import {
  changeEmail,
  changePassword,
  setPassword,
} from "~/features/accounts/change-credentials.server";
import { confirmEmail } from "~/features/accounts/confirm-email.server";
import {
  findViewer,
  hashPassword,
  requireVerifiedEmail,
  viewerById,
} from "~/features/accounts/index.server";
import { logIn } from "~/features/accounts/log-in.server";
import { requestPasswordReset, resetPassword } from "~/features/accounts/reset-password.server";
import { signInWithGoogle } from "~/features/accounts/sign-in-with-google.server";
import { signUp } from "~/features/accounts/sign-up.server";
import type { Viewer } from "~/platform/viewer.server";
import { linkIn, startSmtpServer } from "../../support/mail";
import { PASSWORD } from "../../support/members";
import { openProduct } from "../../support/product";

const NEW_PASSWORD = "an even longer password";
const OLD = "asha@example.test";
const NEW = "new@example.test";

async function signedUpWithSmtp() {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const product = await openProduct({ SMTP_URL: smtp.url });
  const { token: session } = await product.act(null, signUp, {
    fullName: "Asha Rao",
    email: OLD,
    password: PASSWORD,
    accept: true,
  });
  const asha = (await findViewer(product.services, session)) as Viewer;

  async function latestToken(address: string) {
    await product.runJobs();
    return new URL(linkIn(smtp.to(address).at(-1) ?? {})).searchParams.get("token") ?? "";
  }
  async function resetToken() {
    await product.act(null, requestPasswordReset, { email: OLD });
    return latestToken(OLD);
  }
  const confirmation = await latestToken(OLD);
  return {
    ...product,
    smtp,
    session,
    asha,
    confirmation,
    latestToken,
    resetToken,
    current: () => viewerById(product.db, asha.id),
  };
}

test("with SMTP, an address must be confirmed by its link, which works once", async () => {
  const { services, act, attempt, confirmation, current } = await signedUpWithSmtp();
  expect(requireVerifiedEmail({ services, viewer: await current() })).toMatchObject({
    refused: "forbidden",
  });

  await act(null, confirmEmail, { token: confirmation });
  expect(requireVerifiedEmail({ services, viewer: await current() })).toBeUndefined();
  expect(await attempt(null, confirmEmail, { token: confirmation })).toMatchObject({
    refused: "forbidden",
  });
});

test("a reset link is stored hashed, works once, and ends every session and other link", async () => {
  const { services, db, act, attempt, session, resetToken } = await signedUpWithSmtp();
  const [other, token] = [await resetToken(), await resetToken()];
  const stored = [
    await db.selectFrom("account_links").selectAll().execute(),
    await db.selectFrom("jobs").selectAll().execute(),
  ];
  expect(JSON.stringify(stored)).not.toContain(token);

  await act(null, resetPassword, { token, password: NEW_PASSWORD });

  expect(await findViewer(services, session)).toBeNull();
  expect(await attempt(null, logIn, { email: OLD, password: PASSWORD })).toHaveProperty("refused");
  expect(await attempt(null, logIn, { email: OLD, password: NEW_PASSWORD })).toHaveProperty(
    "token",
  );
  for (const used of [token, other]) {
    expect(await attempt(null, resetPassword, { token: used, password: PASSWORD })).toHaveProperty(
      "refused",
    );
  }
});

test("a reset link expires in an hour, and no other kind of link resets a password", async () => {
  const { attempt, clock, resetToken, confirmation } = await signedUpWithSmtp();
  const token = await resetToken();
  clock.now += HOUR;

  for (const dead of [token, confirmation]) {
    expect(
      await attempt(null, resetPassword, { token: dead, password: NEW_PASSWORD }),
    ).toMatchObject({ refused: "forbidden" });
  }
});

test("asking to reset an unknown address looks the same and sends nothing", async () => {
  const { attempt, runJobs, smtp } = await signedUpWithSmtp();
  expect(await attempt(null, requestPasswordReset, { email: NEW })).toEqual(
    await attempt(null, requestPasswordReset, { email: OLD }),
  );
  await runJobs();
  expect(smtp.to(NEW)).toEqual([]);
});

test("changing the password needs the current one, and ends only the other sessions", async () => {
  const { services, act, attempt, asha, session } = await signedUpWithSmtp();
  const elsewhere = await act(null, logIn, { email: OLD, password: PASSWORD });

  expect(
    await attempt(asha, changePassword, { currentPassword: "wrong", newPassword: NEW_PASSWORD }),
  ).toMatchObject({ field: "currentPassword" });
  await act(asha, changePassword, { currentPassword: PASSWORD, newPassword: NEW_PASSWORD });

  expect(await findViewer(services, session)).not.toBeNull();
  expect(await findViewer(services, elsewhere.token)).toBeNull();
});

test("with SMTP, a new address counts once confirmed; the old one is told and loses its links", async () => {
  const { act, attempt, asha, smtp, latestToken, resetToken, current, runJobs } =
    await signedUpWithSmtp();
  const oldReset = await resetToken();

  await act(asha, changeEmail, { email: NEW, password: PASSWORD });
  const token = await latestToken(NEW);
  expect((await current()).email).toBe(OLD);

  await act(null, confirmEmail, { token });
  await runJobs();
  expect((await current()).email).toBe(NEW);
  expect(smtp.to(OLD).at(-1)?.subject).toContain("address was changed");
  expect(
    await attempt(null, resetPassword, { token: oldReset, password: NEW_PASSWORD }),
  ).toHaveProperty("refused");
});

test("without SMTP, an address changes at once and is no longer confirmed", async () => {
  const { db, member, act, attempt } = await openProduct();
  const [asha, bela] = [await member("Asha Rao"), await member("Bela Das")];

  expect(await attempt(asha, changeEmail, { email: bela.email, password: PASSWORD })).toMatchObject(
    { field: "email" },
  );
  expect(await attempt(asha, changeEmail, { email: NEW, password: "wrong" })).toMatchObject({
    field: "password",
  });
  await act(asha, changeEmail, { email: NEW, password: PASSWORD });
  expect(await viewerById(db, asha.id)).toMatchObject({ email: NEW, emailVerifiedAt: null });
});

test("a change of address whose mail is still waiting does not outlive a password reset", async () => {
  const { act, asha, smtp, resetToken, runJobs } = await signedUpWithSmtp();
  const token = await resetToken();

  await act(asha, changeEmail, { email: NEW, password: PASSWORD });
  await act(null, resetPassword, { token, password: NEW_PASSWORD });
  await runJobs();

  expect(smtp.to(NEW)).toEqual([]);
});

test("a change that is checking the old password loses to a reset that lands meanwhile", async () => {
  const { services, member, attempt } = await openProduct();
  const asha = await member("Asha Rao");
  const resetHash = await hashPassword(NEW_PASSWORD);

  const changes = Promise.all([
    attempt(asha, changePassword, { currentPassword: PASSWORD, newPassword: "not the owner's" }),
    attempt(asha, changeEmail, { email: NEW, password: PASSWORD }),
  ]);
  await services.transact((tx) => setPassword(tx, asha.id, resetHash));

  expect(await changes).toMatchObject([{ refused: "invalid" }, { refused: "invalid" }]);
});

test("a reset shuts out a Google account with another address, but not the owner's", async () => {
  const { services, act, asha, resetToken } = await signedUpWithSmtp();
  await services.transact((tx) =>
    tx.db.updateTable("members").set({ google_id: "other" }).execute(),
  );
  await act(null, resetPassword, { token: await resetToken(), password: NEW_PASSWORD });

  async function memberFor(sub: string, email: string) {
    const { token } = await act(null, signInWithGoogle, { sub, email, email_verified: true });
    return (await findViewer(services, token))?.id;
  }
  expect(await memberFor("other", NEW)).not.toBe(asha.id);
  expect(await memberFor("owner", OLD)).toBe(asha.id);
});
