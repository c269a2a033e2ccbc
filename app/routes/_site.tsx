import { Outlet, useLoaderData, useRouteLoaderData } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { publicLoader } from "~/http/loader.server";
import { Frame } from "~/shell/frame";
import { loadShell } from "~/shell/load-shell.server";
import { SiteFooter, SiteHeader } from "~/shell/site-bars";
import { ErrorPanel } from "~/ui/error-panel";
import type { Shell } from "~/ui/shell-context";

export const loader = publicLoader((visit) => loadShell(visit, {}));

// Every page needs the current notice.
export const shouldRevalidate = (): boolean => true;

function SiteFrame({ shell, children }: { shell: Shell; children: ReactNode }): ReactElement {
  return (
    <Frame shell={shell} header={<SiteHeader />} footer={<SiteFooter />}>
      {children}
    </Frame>
  );
}

export default function Site(): ReactElement {
  return (
    <SiteFrame shell={useLoaderData<typeof loader>()}>
      <Outlet />
    </SiteFrame>
  );
}

export function ErrorBoundary(): ReactElement {
  const shell = useRouteLoaderData<typeof loader>("routes/_site");
  const panel = <ErrorPanel />;
  return shell ? <SiteFrame shell={shell}>{panel}</SiteFrame> : <main>{panel}</main>;
}
