import type { ReactElement } from "react";
import { shortCount } from "~/common/numbers";
import type { Profile } from "~/features/profiles/index.server";
import { useShell } from "~/ui/shell-context";
import { followListPath, hubPath } from "../paths";

/** A member's numbers on this site. Visitors get no links, and only the owner lists connections. */
export function TieCounts({ profile }: { profile: Profile }): ReactElement {
  const { viewer, siteName } = useShell();
  const { id, counts } = profile;

  function count(value: number, label: string, href: string | null | false): ReactElement {
    return (
      <li>
        <a href={href || undefined} className="block py-2.5 [&[href]]:hover:underline">
          <b className="text-ink tabular-nums max-sm:block max-sm:text-lg max-sm:leading-tight">
            {shortCount(value)}
          </b>{" "}
          {value === 1 ? label.replace(/s$/, "") : label}
        </a>
      </li>
    );
  }

  return (
    <ul
      aria-label={`On ${siteName}`}
      className="-mb-2.5 flex flex-wrap gap-x-5 text-muted max-sm:text-sm"
    >
      {count(counts.followers, "followers", viewer && followListPath(id, "followers"))}
      {count(counts.following, "following", viewer && followListPath(id, "following"))}
      {count(counts.connections, "connections", viewer?.id === id && hubPath("connections"))}
    </ul>
  );
}
