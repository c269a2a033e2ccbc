import type { ReactElement } from "react";
import { Icon } from "~/ui/icon";
import { PosterGrid } from "~/ui/poster-grid";
import { useShell } from "~/ui/shell-context";

export const PITCH =
  "Share your work, meet creators in your niche, and book time with people who are a few steps ahead.";

export function Hero(): ReactElement {
  const { siteName, viewer } = useShell();

  return (
    <div className="grid items-center gap-10 md:grid-cols-2 md:gap-16">
      <div className="flex flex-col items-start gap-5">
        <p className="badge bg-saffron-soft px-3 py-1 text-sm text-saffron-ink">
          A community for content creators
        </p>
        <h1 className="text-5xl leading-[1.02] font-bold lg:text-7xl">
          connect, create, <span className="text-berry">grow</span>
        </h1>
        <p className="max-w-md text-lg text-muted">{PITCH}</p>
        <div className="mt-1 flex flex-wrap gap-3">
          <a
            href={viewer ? "/dashboard" : "/auth/signup"}
            className="button button-primary min-h-12 px-6 text-base"
          >
            {viewer ? `Open ${siteName}` : `Join ${siteName}`}
            <Icon name="arrow-right" />
          </a>
          <a href="#explore" className="button min-h-12 px-6 text-base">
            Look around
          </a>
        </div>
      </div>
      <PosterGrid />
    </div>
  );
}
