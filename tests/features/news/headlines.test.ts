import { describe, expect, onTestFinished, test } from "vitest";
import { MINUTE } from "~/common/time";
import {
  addFeed,
  checkFeed,
  listFeeds,
  listHeadlines,
  removeFeed,
} from "~/features/news/index.server";
import { readFeedText } from "~/features/news/parse-feed.server";
import { feedSchema } from "~/features/news/schema";
import type { Overrides } from "~/platform/services.server";
import { allowLoopback } from "../../support/double";
import { rss, startNewsSite, story } from "../../support/feeds";
import { openProduct } from "../../support/product";

const FIRST = story("First", "https://news.example/1", "Wed, 24 Feb 2027 10:00:00 +0530");

async function scene(overrides: Overrides = { allowAddress: allowLoopback }) {
  const news = await startNewsSite(rss([FIRST]));
  onTestFinished(news.close);
  const product = await openProduct({}, overrides);
  const admin = await product.member("Meera Iyer", { role: "admin" });
  const page = (path = "/", size = 100) =>
    listHeadlines(product.db, new URL(path, "http://site"), size);

  return {
    ...product,
    news,
    admin,
    page,
    add: (url = news.feedUrl) => product.attempt(admin, addFeed, { url }),
    titles: async () => (await page()).items.map(({ title }) => title),
    async later() {
      product.clock.now += 31 * MINUTE;
      await product.runJobs();
    },
  };
}

test("a feed's headlines appear at once, and the job follows its changes", async () => {
  const { news, add, page, titles, later } = await scene();
  await add();
  expect((await page()).items).toMatchObject([
    { title: "First", source: "Creator Daily", at: Date.parse("2027-02-24T04:30:00Z") },
  ]);

  news.answer.body = rss([
    story("Second", "https://news.example/2"),
    FIRST.replace("First", "First, corrected"),
  ]);
  await later();
  await later();
  expect(await titles()).toEqual(["Second", "First, corrected"]);

  news.answer.body = rss([FIRST]);
  await later();
  expect(await titles()).toEqual(["First"]);
});

test("a failing feed keeps its headlines and says why, until it recovers or is removed", async () => {
  const { db, news, admin, act, add, titles, later } = await scene();
  await add();
  news.answer.status = 503;
  await later();

  const [feed] = await listFeeds(db);
  expect(feed.problem).toContain("error 503");
  expect(await titles()).toEqual(["First"]);

  news.answer.status = 200;
  await act(admin, checkFeed, { feedId: feed.id });
  expect(await listFeeds(db)).toMatchObject([{ problem: null }]);

  await act(admin, removeFeed, { feedId: feed.id });
  expect(await titles()).toEqual([]);
});

const CAFE = rss([story("Café", "https://news.example/1")]);
const declaring = (encoding: string) => CAFE.replace("?>", ` encoding="${encoding}"?>`);

test.each([
  ["nothing", "text/xml", Buffer.from(CAFE)],
  ["its declaration", "text/xml", Buffer.from(declaring("ISO-8859-1"), "latin1")],
  ["its header", "text/xml; charset=windows-1252", Buffer.from(declaring("UTF-8"), "latin1")],
  ["its first bytes", "text/xml; charset=utf-8", Buffer.from(`\ufeff${CAFE}`, "utf16le")],
])("a feed whose encoding is named by %s keeps its letters", async (_, type, body) => {
  const { news, add, titles } = await scene();
  Object.assign(news.answer, { type, body });
  await add();
  expect(await titles()).toEqual(["Café"]);
});

test("a private address is refused without being contacted", async () => {
  const { news, add } = await scene({});
  expect(await add()).toMatchObject({
    field: "url",
    message: expect.stringContaining("private network"),
  });
  expect(news.answer.requests).toBe(0);
});

test.each([
  ["not an RSS or Atom feed", "<!doctype html><html><body>Welcome</body></html>"],
  ["not an RSS or Atom feed", ""],
  ['"klingon" encoding is not supported', declaring("klingon")],
  ["larger than 3 MB", "x".repeat(4_000_000)],
])("an address is refused on the form as %s", async (message, body) => {
  const { db, news, add } = await scene();
  news.answer.body = body;
  expect(await add()).toMatchObject({ field: "url", message: expect.stringContaining(message) });
  expect(await listFeeds(db)).toEqual([]);
});

test("only admins add feeds, each once, and at most 20", async () => {
  const { news, member, attempt, add, titles } = await scene();
  expect(await attempt(await member("Asha Rao"), addFeed, { url: news.feedUrl })).toMatchObject({
    refused: "forbidden",
  });

  await add();
  expect(await add()).toMatchObject({ message: "That feed is already on the list" });
  for (let count = 1; count < 20; count++) await add(`${news.feedUrl}?${count}`);
  expect(await add(`${news.feedUrl}?20`)).toMatchObject({
    message: expect.stringContaining("at most 20"),
  });
  expect(await titles()).toEqual(["First"]);
});

test("a feed keeps 50 headlines in its own order, none dated in the future, and they page", async () => {
  const { news, clock, add, page } = await scene();
  const numbers = Array.from({ length: 60 }, (_, number) => String(number));
  news.answer.body = rss(
    numbers.map((number) => story(number, `/${number}`, "1 Jan 2099 00:00 GMT")),
  );
  await add();

  const first = await page("/", 30);
  const all = [...first.items, ...(await page(String(first.nextHref), 30)).items];
  expect(all.map(({ title }) => title)).toEqual(numbers.slice(0, 50));
  expect(all[0].at).toBe(clock.now);
});

test.each([" news.example/feed ", "HTTPS://News.Example/feed#top", "feed://news.example/feed"])(
  "the address %j is understood",
  (url) => expect(feedSchema.parse({ url }).url).toBe("https://news.example/feed"),
);

describe("reading a feed", () => {
  const read = (text: string) => readFeedText(text, "https://news.example/feed").entries;

  test("Atom gives its page's link, not its enclosure", () => {
    const atom = `<feed xmlns="http://www.w3.org/2005/Atom"><title>A</title><entry><id>1</id>
      <title type="html">&lt;b&gt;செய்தி&lt;/b&gt;</title><updated>2027-02-01T00:00:00Z</updated>
      <link rel="enclosure" href="/sound.mp3"/><link href="/story"/></entry></feed>`;
    expect(read(atom)).toEqual([
      { title: "செய்தி", url: "https://news.example/story", publishedAt: Date.parse("2027-02-01") },
    ]);
  });

  test("titles become plain text, and IST is India's time", () => {
    const item = story(
      "<![CDATA[ Reels &amp; <em>India&#8217;s</em>\n rules ]]>",
      "/a",
      "Mon, 01 Feb 2027 05:30:00 IST",
    );
    expect(read(rss([item]))).toMatchObject([
      { title: "Reels & India’s rules", publishedAt: Date.parse("2027-02-01") },
    ]);
  });

  test("a story with no title, or no web link, is left out", () => {
    expect(
      read(rss([story("", "/a"), story("Tap", "javascript:alert(1)"), story("Bare", "")])),
    ).toEqual([]);
  });
});
