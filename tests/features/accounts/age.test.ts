import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY } from "~/common/time";
import { adultAtFor } from "~/features/accounts/age.server";
import { giveAge } from "~/features/accounts/give-age.server";
import {
  adult,
  ageOf,
  isKnownMinor,
  notKnownMinor,
  viewerById,
} from "~/features/accounts/index.server";
import { openProduct } from "../../support/product";

test("a member is the age they gave, and a year older a year later", () => {
  const day = fc.integer({ min: Date.parse("2027-01-01"), max: Date.parse("2033-01-01") });
  const leapDay = fc.constant(Date.parse("2028-02-29T12:00:00Z"));

  fc.assert(
    fc.property(fc.integer({ min: 13, max: 100 }), fc.oneof(day, leapDay), (age, now) => {
      const member = { adultAt: adultAtFor(age, now) };
      expect([
        ageOf(member, now),
        ageOf(member, now + 362 * DAY),
        ageOf(member, now + 367 * DAY),
      ]).toEqual([age, age, age + 1]);
      expect(isKnownMinor(member, now)).toBe(age < 18);
    }),
    { numRuns: 500 },
  );
});

test("the adult rule admits 18, refuses 17 until a year has passed, and asks when the age is unknown", async () => {
  const { services, db, member, clock } = await openProduct();
  const [eighteen, seventeen, unknown] = [
    await member("A", { age: 18 }),
    await member("B", { age: 17 }),
    await member("C", { age: undefined }),
  ];
  const rule = (viewer: typeof eighteen | null) => adult("Mentoring")({ services, viewer });

  expect([eighteen, seventeen, unknown, null].map(rule)).toMatchObject([
    { id: eighteen.id },
    { refused: "forbidden", message: "Mentoring is for members aged 18 or more." },
    { refused: "age-unknown" },
    { refused: "sign-in" },
  ]);
  const notMinors = await db
    .selectFrom("members")
    .select("id")
    .where(notKnownMinor("adult_at", clock.now))
    .orderBy("id")
    .execute();
  expect(notMinors).toEqual([{ id: eighteen.id }, { id: unknown.id }]);

  clock.now += 366 * DAY;
  expect(rule(seventeen)).toBe(seventeen);
});

test("an age below the site's minimum is refused, and a minor cannot answer again", async () => {
  const { db, member, act, attempt, clock } = await openProduct({ MINIMUM_AGE: "16" });
  const viewer = await member("Asha Rao", { age: undefined });

  expect(await attempt(viewer, giveAge, { age: "15" })).toMatchObject({
    field: "age",
    message: "You must be 16 or older to use Sabo",
  });
  await act(viewer, giveAge, { age: "16" });
  await act(viewer, giveAge, { age: "30" });
  expect(ageOf(await viewerById(db, viewer.id), clock.now)).toBe(16);
});
