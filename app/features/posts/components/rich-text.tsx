import type { ReactNode } from "react";
import type { Segment } from "../card";

/** A member's text with its hashtags, mentions and addresses as links. */
export function richText(segments: Segment[]): ReactNode[] {
  return segments.map((segment, index) => {
    if (typeof segment === "string") return segment;

    const [text, href] = segment;
    return href.startsWith("/") ? (
      <a key={index} href={href}>
        {text}
      </a>
    ) : (
      <a key={index} href={href} target="_blank" rel="nofollow noopener noreferrer ugc">
        {text}
      </a>
    );
  });
}
