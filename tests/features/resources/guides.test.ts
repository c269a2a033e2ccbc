import { describe, expect, test } from "vitest";
import {
  deleteGuide,
  findGuide,
  guideCategories,
  publishedGuides,
  saveGuide,
} from "~/features/resources/index.server";
import { renderMarkdown } from "~/features/resources/render-markdown.server";
import { openProduct } from "../../support/product";

const GUIDE = {
  submissionKey: "one",
  title: "Pricing",
  summary: "What to charge",
  category: "Brand deals",
  markdown: "Ask for **more**.",
  state: "published",
} as const;

async function scene() {
  const product = await openProduct();
  const [asha, admin] = [
    await product.member("Asha Rao"),
    await product.member("Meera Iyer", { role: "admin" }),
  ];
  return {
    ...product,
    asha,
    admin,
    save: (change: object = {}) => product.act(admin, saveGuide, { ...GUIDE, ...change }),
    list: (category: string | null = null, path = "/dashboard/resources") =>
      publishedGuides(product.db, new URL(path, "http://site"), category),
  };
}

test("a draft, and its category, are for admins until it is published", async () => {
  const { db, asha, admin, save, list } = await scene();
  const { id } = await save({ state: "draft" });

  expect(await findGuide(db, asha, id)).toBeUndefined();
  expect(await findGuide(db, admin, id)).toMatchObject({ publishedAt: null });
  expect([(await list()).items, await guideCategories(db)]).toEqual([[], []]);

  await save({ guideId: id });
  expect(await findGuide(db, asha, id)).toMatchObject({
    html: "<p>Ask for <strong>more</strong>.</p>",
  });

  await save({ guideId: id, state: "draft" });
  expect(await findGuide(db, asha, id)).toBeUndefined();
});

test("an edit keeps the date of publication, and a deleted guide cannot be saved", async () => {
  const { db, clock, asha, admin, act, attempt, save } = await scene();
  const [{ id }, publishedAt] = [await save(), clock.now];

  clock.now += 5000;
  await save({ guideId: id, title: "Fees" });
  expect(await findGuide(db, asha, id)).toMatchObject({
    title: "Fees",
    publishedAt,
    updatedAt: clock.now,
  });

  await act(admin, deleteGuide, { guideId: id });
  expect(await attempt(admin, saveGuide, { ...GUIDE, guideId: id })).toMatchObject({
    refused: "not-found",
  });
});

test("another guide typed into the form that Back brought up leaves the first in place", async () => {
  const { save, list } = await scene();
  await save();
  await save({ title: "Lighting", markdown: "Face a window." });

  expect((await list()).items.map(({ title }) => title)).toEqual(["Lighting", "Pricing"]);
});

test("only admins write or delete", async () => {
  const { asha, attempt, save } = await scene();
  const { id } = await save();
  expect(await attempt(asha, saveGuide, GUIDE)).toMatchObject({ refused: "forbidden" });
  expect(await attempt(asha, deleteGuide, { guideId: id })).toMatchObject({ refused: "forbidden" });
});

test("the same form submitted twice makes one guide", async () => {
  const { save, list } = await scene();
  await Promise.all([save(), save()]);
  expect((await list()).items).toHaveLength(1);
});

test("a category is one category however it is typed", async () => {
  const { db, save, list } = await scene();
  for (const category of ["Brand deals", " brand  DEALS ", "food"])
    await save({ category, submissionKey: category });

  expect(await guideCategories(db)).toEqual(["Brand deals", "Foodie"]);
  expect((await list("Brand deals")).items).toHaveLength(2);
});

test("guides of one instant page with no repeat and no gap", async () => {
  const { save, list } = await scene();
  for (let count = 0; count < 23; count++) await save({ submissionKey: `key${count}` });

  const first = await list();
  await save({ submissionKey: "between pages" });
  const second = await list(null, String(first.nextHref));

  expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(23);
  expect([second.items.length, second.nextHref]).toEqual([3, null]);
});

test("endless nesting is an error on the field", async () => {
  const { admin, attempt } = await scene();
  expect(
    await attempt(admin, saveGuide, { ...GUIDE, markdown: `${">".repeat(6000)} deep` }),
  ).toMatchObject({ field: "markdown" });
});

describe("Markdown", () => {
  test.each([
    ["HTML stays text", "<script>alert(1)</script>", "&lt;script&gt;alert(1)&lt;/script&gt;"],
    ["an unsafe link is only its words", "[tap](javascript:alert(1))", "<p>tap</p>"],
    [
      "a picture is a link",
      "![Chart](https://example.com/a.png)",
      '<p><a href="https://example.com/a.png" rel="noreferrer">Chart</a></p>',
    ],
    ["headings skip no level", "### A\n##### B\n# C", "<h2>A</h2>\n<h3>B</h3>\n<h2>C</h2>"],
  ])("%s", (_, markdown, html) => {
    expect(renderMarkdown(markdown)).toBe(html);
  });

  test("a table aligns without an inline style", () => {
    const html = renderMarkdown("| Fee |\n| --: |\n| ₹500 |");
    expect(html).toContain('<td data-align="right">₹500</td>');
    expect(html).not.toContain("style");
  });
});
