import type { ReactElement } from "react";
import { shortCount } from "~/common/numbers";
import { Icon } from "~/ui/icon";
import type { SocialAccount } from "../find-profile.server";
import { PLATFORMS } from "../social-link";

export function SocialAccounts({ accounts }: { accounts: SocialAccount[] }): ReactElement {
  return (
    <ul className="grid gap-x-8 border-t p-1.5 sm:grid-cols-2 md:p-3" aria-label="Social accounts">
      {accounts.map(({ platform, url, handle, followers, source }) => (
        <li key={platform} className="min-w-0">
          <a
            href={url}
            target="_blank"
            rel="me nofollow ugc noreferrer"
            className="flex min-h-14 items-center justify-between gap-3 rounded-[10px] px-2.5 py-1.5 hover:bg-soft md:px-3"
          >
            <span className="min-w-0">
              <span className="flex items-center gap-1.5 text-[0.9375rem] font-semibold">
                {PLATFORMS[platform].label}
                <Icon name="external-link" className="size-3.5 text-muted" />
              </span>{" "}
              <span className="block truncate text-sm text-muted">
                {handle ? `@${handle}` : new URL(url).hostname.replace(/^www\./, "")}
              </span>
            </span>{" "}
            {followers !== null && (
              <span className="shrink-0 text-right text-sm">
                <b className="text-[0.9375rem] tabular-nums">{shortCount(followers)}</b>{" "}
                {followers === 1 ? "follower" : "followers"}{" "}
                <span
                  className={`block text-xs ${source === "verified" ? "text-good" : "text-muted"}`}
                >
                  {source}
                </span>
              </span>
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}
