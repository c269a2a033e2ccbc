import { decodeHTMLStrict } from "entities";
import { parseFeed, type AnyFeed } from "feedsmith";
import { excerpt, tidyLine } from "~/common/text";

const LONGEST_TITLE = 200;
const LONGEST_LINK = 2000;

export interface FeedEntry {
  url: string;
  title: string;
  /** Undefined when the feed gives no date that can be read. */
  publishedAt: number | undefined;
}

export interface ParsedFeed {
  title: string;
  entries: FeedEntry[];
}

interface RawEntry {
  title?: string;
  link?: string;
  date?: string;
}

/** Keeps plain titles and web links, and nothing else that the feed holds. */
export function readFeedText(text: string, address: string): ParsedFeed {
  const { title, entries } = commonForm(parse(text));

  return {
    title: plainTitle(title),
    entries: entries.flatMap((entry) => {
      const [url, title] = [webLink(entry.link, address), plainTitle(entry.title)];
      return url && title ? { url, title, publishedAt: instantOf(entry.date) } : [];
    }),
  };
}

function parse(text: string): AnyFeed {
  try {
    return parseFeed(text);
  } catch {
    throw new Error("It is not an RSS or Atom feed. Look on the site for a link named RSS or Feed");
  }
}

function commonForm({ format, feed }: AnyFeed): { title?: string; entries: RawEntry[] } {
  if (format === "atom") {
    const entries = (feed.entries ?? []).map((entry) => ({
      title: entry.title?.value,
      link: entry.links?.find(({ rel = "alternate" }) => rel === "alternate")?.href,
      date: entry.published ?? entry.updated,
    }));
    return { title: feed.title?.value, entries };
  }

  if (format === "json") {
    const entries = (feed.items ?? []).map(({ title, url, date_published }) => ({
      title,
      link: url,
      date: date_published,
    }));
    return { title: feed.title, entries };
  }

  const items: NonNullable<Extract<AnyFeed, { format: "rss" }>["feed"]["items"]> = feed.items ?? [];
  const entries = items.map(({ title, link, guid, pubDate, dc }) => ({
    title,
    link: link ?? (/^https?:/.test(guid?.value ?? "") ? guid?.value : undefined),
    date: pubDate ?? dc?.dates?.[0],
  }));
  return { title: feed.title, entries };
}

/** Publishers put HTML in titles, whatever the format says. */
function plainTitle(title: string = ""): string {
  const text = title.slice(0, 10 * LONGEST_TITLE).replace(/<\/?[a-z][^<>]*>/gi, "");
  return excerpt(tidyLine(decodeHTMLStrict(text)), LONGEST_TITLE);
}

function webLink(link: string | undefined, base: string): string | undefined {
  if (!link || link.length > LONGEST_LINK || !URL.canParse(link, base)) return undefined;
  const { protocol, href } = new URL(link, base);
  return /^https?:$/.test(protocol) ? href : undefined;
}

/** Indian publishers write their zone as IST, which `Date` does not know. */
function instantOf(date: string = ""): number | undefined {
  const instant = Date.parse(date.replace(/\bIST$/, "+0530"));
  return instant > 0 ? instant : undefined;
}
