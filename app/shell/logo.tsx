import type { ReactElement } from "react";
import { useShell } from "~/ui/shell-context";

export function Logo({ href }: { href: string }): ReactElement {
  return (
    <a
      href={href}
      className="flex min-h-11 min-w-0 items-center gap-2 font-display text-[1.375rem] font-bold tracking-tight"
    >
      <img src="/favicon.svg" alt="" width={30} height={30} />
      <span className="truncate">{useShell().siteName}</span>
    </a>
  );
}
