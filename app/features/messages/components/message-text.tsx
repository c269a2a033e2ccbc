import { find } from "linkifyjs";
import type { ReactNode } from "react";

/** Most messages have no dot inside a word, and so need no search for links. */
const MAY_HAVE_LINK = /\S\.\S/;

/** A member's words, with web addresses as links. */
export function withLinks(text: string): ReactNode {
  if (!MAY_HAVE_LINK.test(text)) return text;

  const parts: ReactNode[] = [];
  let shown = 0;
  for (const { href, value, start, end } of find(text, "url", { defaultProtocol: "https" })) {
    if (!/^https?:\/\//i.test(href)) continue;
    parts.push(
      text.slice(shown, start),
      <a key={start} href={href} className="link" target="_blank" rel="noreferrer nofollow ugc">
        {value}
      </a>,
    );
    shown = end;
  }
  return [...parts, text.slice(shown)];
}
