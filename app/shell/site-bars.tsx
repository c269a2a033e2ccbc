import type { ReactElement } from "react";
import { useShell } from "~/ui/shell-context";
import { Logo } from "./logo";

export function SiteHeader(): ReactElement {
  const { viewer } = useShell();

  return (
    <div className="mx-auto flex h-14 max-w-[70rem] items-center justify-between gap-2 px-4 md:h-16">
      <Logo href="/" />
      <nav aria-label="Account" className="flex shrink-0 items-center gap-1">
        {viewer ? (
          <a href="/dashboard" className="button button-small">
            Go to your feed
          </a>
        ) : (
          <>
            <a href="/auth/login" className="button button-quiet button-small px-3">
              Log in
            </a>
            <a href="/auth/signup" className="button button-small">
              Sign up
            </a>
          </>
        )}
      </nav>
    </div>
  );
}

export function SiteFooter(): ReactElement {
  const { siteName, contactEmail } = useShell();

  return (
    <footer className="border-t">
      <div className="mx-auto flex max-w-[70rem] flex-wrap items-center gap-x-6 px-4 py-4 text-sm text-muted">
        <p className="mr-auto py-3">
          <span className="font-semibold text-ink">{siteName}</span> · connect, create, grow
        </p>
        <a href="/policy" className="py-3 hover:underline">
          Privacy & Safety
        </a>
        {contactEmail && (
          <a href={`mailto:${contactEmail}`} className="py-3 hover:underline">
            Contact
          </a>
        )}
      </div>
    </footer>
  );
}
