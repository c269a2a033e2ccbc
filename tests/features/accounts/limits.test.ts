import { expect, test } from "vitest";
import { signUp } from "~/features/accounts/sign-up.server";
import { attempt } from "~/platform/operation.server";
import type { Viewer } from "~/platform/viewer.server";
import { PASSWORD } from "../../support/members";
import { openProduct } from "../../support/product";

test("sign-ups count by network, whoever is signed in and whichever address of a /64 they use", async () => {
  const { services, member } = await openProduct({ RATE_LIMIT_SCALE: "0.01" });
  let count = 0;
  const signUpFrom = (address: string, viewer: Viewer | null = null) =>
    attempt(
      signUp,
      { services, viewer, address },
      { fullName: "Asha", email: `new${++count}@example.test`, password: PASSWORD, accept: true },
    );
  const limited = { refused: "rate-limited" };

  expect(await signUpFrom("2001:db8:0:1::1")).toHaveProperty("token");
  expect(await signUpFrom("2001:db8:0:1::2")).toMatchObject(limited);
  expect(await signUpFrom("2001:db8:0:1::1", await member("Bela Das"))).toMatchObject(limited);
  expect(await signUpFrom("2001:db8:0:2::1")).toHaveProperty("token");
  expect(await signUpFrom("::ffff:192.0.2.1")).toHaveProperty("token");
  expect(await signUpFrom("::ffff:192.0.2.2")).toHaveProperty("token");
});
