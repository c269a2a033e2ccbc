import type { ReactElement, ReactNode } from "react";
import { AuthenticityTokenProvider } from "remix-utils/csrf/react";
import { useMenuDismissal } from "~/ui/menu";
import { PageNotice } from "~/ui/notice";
import { ShellContext, type Shell } from "~/ui/shell-context";
import { StalledRequestNotice } from "~/ui/stalled-requests";
import { NavigationProgress } from "./navigation-progress";

export interface FrameProps {
  shell: Shell;
  header: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

/** What the public and the signed-in layouts share. */
export function Frame({ shell, header, footer, children }: FrameProps): ReactElement {
  useMenuDismissal();

  return (
    <ShellContext.Provider value={shell}>
      <AuthenticityTokenProvider token={shell.csrf}>
        <div className="flex min-h-dvh flex-col">
          <header className="sticky top-0 z-20 border-b bg-card">
            <a
              href="#main"
              className="button button-primary absolute top-1.5 left-2 z-50 not-focus:sr-only"
            >
              Skip to content
            </a>
            {header}
            <StalledRequestNotice />
            <NavigationProgress />
          </header>
          <main id="main" tabIndex={-1} className="flex flex-1 flex-col">
            {shell.isDemo && (
              <p className="bg-saffron-soft px-4 py-1 text-center text-xs font-medium text-saffron-ink">
                Demo site: sample members and posts are made up.
              </p>
            )}
            <PageNotice />
            {children}
          </main>
          {footer}
        </div>
      </AuthenticityTokenProvider>
    </ShellContext.Provider>
  );
}
