import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "~/common/time";
import { saveAbout } from "~/features/mentoring/about.server";
import { listMentors } from "~/features/mentoring/directory/list-mentors.server";
import { readChoices } from "~/features/mentoring/directory/read-choices.server";
import { saveTimeSlot } from "~/features/mentoring/editing/save-time-slot.server";
import { recordRating } from "~/features/mentoring/index.server";
import { blockMember } from "~/features/visibility/index.server";
import { MANUAL } from "../../support/bookings";
import { makeMentor, type MentorDetails } from "../../support/mentors";
import { fillProfile } from "../../support/network";
import { openMentor } from "./scene";

async function openDirectory(details?: MentorDetails) {
  const product = await openMentor(details);
  const { services, seeker } = product;

  function list(search = "", viewer = seeker) {
    const query = new URLSearchParams(search);
    return listMentors({ services, viewer }, readChoices(query).choices, query.get("after"));
  }

  return {
    ...product,
    list,
    names: async (search?: string) => (await list(search)).items.map(({ name }) => name),
    async addMentor(name: string, more?: MentorDetails) {
      const member = await product.member(name);
      await makeMentor(services, member, more);
      return member;
    },
  };
}

test("only mentors whom the viewer can book are listed", async () => {
  const { addMentor, names, act, seeker } = await openDirectory();
  await addMentor("Paused", { paused: true });
  await addMentor("No hours", { hours: [] });
  await addMentor("Too short", { durations: [60], hours: [{ days: [1], from: 540, to: 585 }] });
  await act(await addMentor("Blocker"), blockMember, { memberId: seeker.id });

  expect(await names()).toEqual(["Meera Krishnan"]);
});

test("a mentor's last slot goes with a request, returns with its lapse and goes with the notice", async () => {
  const { act, mentor, book, list, clock } = await openDirectory({
    ...MANUAL,
    hours: [],
    durations: [30],
  });
  await act(mentor, saveTimeSlot, { date: "2027-03-02", from: "10:00", to: "10:30" });
  expect((await list()).items).toMatchObject([{ dates: "2nd March", firstDate: "2027-03-02" }]);

  await book();
  expect((await list()).items).toEqual([]);
  clock.now += 2 * DAY;
  expect((await list()).items).toHaveLength(1);

  clock.now = Date.parse("2027-03-02T08:00+05:30");
  expect((await list()).items).toHaveLength(1);
  clock.now += 1;
  expect((await list()).items).toEqual([]);
});

test("the stored dates always match a fresh search, with no job run", async () => {
  const { clock, page, starts } = await openDirectory({
    durations: [60],
    hours: [{ days: [2, 5], from: 9 * 60, to: 12 * 60 }],
    schedulingWindow: { maxAdvanceDays: 2, minAdvanceHours: 5 },
  });

  await fc.assert(
    fc.asyncProperty(fc.integer({ min: MINUTE, max: 9 * HOUR }), async (wait) => {
      clock.now += wait;
      expect((await page()).nextFreeAt).toBe((await starts())[0] ?? null);
    }),
    { numRuns: 150 },
  );
});

test("dates are in the viewer's zone, and a price is prorated from the shortest session", async () => {
  const { list, seeker } = await openDirectory({
    pricePerHour: 999_00,
    durations: [30, 60],
    hours: [{ days: [2], from: 540, to: 600 }],
  });
  expect((await list()).items).toMatchObject([
    { dates: "2nd March - 23rd March", price: 250_00, shortestMinutes: 30 },
  ]);
  expect((await list("", { ...seeker, timeZone: "America/New_York" })).items).toMatchObject([
    { dates: "1st March - 23rd March" },
  ]);
});

test("search and the three filters narrow the list together", async () => {
  const { addMentor, names, services, act } = await openDirectory();
  const [chef, coder] = [
    await addMentor("Émile Chef", { pricePerHour: 1200_00 }),
    await addMentor("Coder", { pricePerHour: 80_000_00 }),
  ];
  await fillProfile(services, chef, {
    categories: ["Foodie"],
    instagram: { link: "@chef", followers: "10k" },
  });
  await fillProfile(services, coder, { categories: ["Tech Talk"] });
  await act(chef, saveAbout, { about: "100% घर का खाना" });

  for (const search of [
    "category=Food",
    "followers=10k-100k",
    "min=₹300&max=300",
    "min=1k&max=1",
    "q=éMILE खाना",
    "q=food",
    "q=%25",
    `q=@${chef.username}`,
  ]) {
    expect(await names(search), search).toEqual(["Émile Chef"]);
  }
  expect(await names("max=0")).toEqual(["Meera Krishnan"]);
  expect(await names("min=0&max=10000")).toHaveLength(3);
  expect(await names("category=Technology&category=Food")).toHaveLength(2);
  expect(await names("category=Food&followers=1k-10k")).toEqual([]);
  expect(await names("q=_")).toEqual([]);
  expect(readChoices(new URLSearchParams("max=cheap")).problem).toContain("“cheap” is not a price");
});

test("every sort pages with no repeat or gap, in a fixed number of queries", async () => {
  const { addMentor, list, services, queries } = await openDirectory();
  for (let index = 0; index < 44; index++) {
    const hours = [{ days: [index % 7], from: 540, to: 600 }];
    const { id } = await addMentor(`Mentor ${index}`, {
      pricePerHour: (index % 3) * 400_00,
      hours,
    });
    await services.transact((tx) =>
      recordRating(tx, id, { count: index % 2, stars: (index % 2) * (1 + (index % 5)) }),
    );
  }

  for (const sort of ["soonest", "price", "rating"] as const) {
    const cards = [];
    for (let search: string | undefined = `sort=${sort}`; search;) {
      queries.length = 0;
      const page = await list(search);
      expect(queries).toHaveLength(3);
      cards.push(...page.items);
      search = page.nextHref?.split("?")[1];
    }

    const keys = cards.map(
      (card) =>
        ({ soonest: Date.parse(card.firstDate), price: card.price, rating: -card.rating })[sort],
    );
    expect(new Set(cards.map(({ id }) => id)).size).toBe(45);
    expect(keys).toHaveLength(45);
    expect(keys).toEqual(keys.toSorted((one, other) => one - other));
  }
});
