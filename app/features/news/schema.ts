import { z } from "zod";
import { idField, lineField, optionalLineField } from "~/common/fields";

export const MOST_FEEDS = 20;
export const LONGEST_FEED_NAME = 60;

export const feedSchema = z.object({
  url: lineField({
    label: "Feed address",
    most: 500,
    missing: "Enter the feed's address",
  }).transform((typed, context) => {
    const bare = typed.replace(/^feed:(\/\/)?/i, "");
    const address = bare.includes("://") ? bare : `https://${bare}`;
    const url = URL.canParse(address) && new URL(address);
    if (url && /^https?:$/.test(url.protocol) && !url.username) {
      url.hash = "";
      return url.href;
    }
    context.addIssue({ code: "custom", message: "Enter an address like https://example.com/feed" });
    return z.NEVER;
  }),
  name: optionalLineField({ label: "Name", most: LONGEST_FEED_NAME }),
});

export const feedIdSchema = z.object({ feedId: idField });
