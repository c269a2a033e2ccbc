import { Outlet, useLoaderData, useRouteLoaderData } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import type { SerializeFrom } from "@remix-run/node";
import { MessagesLink } from "~/features/messages/components/messages-link";
import { countUnreadMessages } from "~/features/messages/index.server";
import { Bell } from "~/features/notifications/components/bell";
import { countUnreadNotifications } from "~/features/notifications/queries.server";
import { memberLoader } from "~/http/loader.server";
import { BottomBar } from "~/shell/bottom-bar";
import { Frame } from "~/shell/frame";
import { loadShell } from "~/shell/load-shell.server";
import { TopBar } from "~/shell/top-bar";
import { ErrorPanel } from "~/ui/error-panel";
import { useSocketConnection } from "~/ui/socket";

export const loader = memberLoader(async (visit) =>
  loadShell(visit, {
    // What the top bar counts.
    unreadMessages: await countUnreadMessages(visit.services.db, visit.viewer.id),
    unreadNotifications: await countUnreadNotifications(visit.services.db, visit.viewer.id),
  }),
);

// Every page needs the current notice, time and unread counts.
export const shouldRevalidate = (): boolean => true;

function DashboardFrame({
  data,
  children,
}: {
  data: SerializeFrom<typeof loader>;
  children: ReactNode;
}): ReactElement {
  useSocketConnection(data.live);

  const header = (
    <TopBar>
      <MessagesLink unread={data.unreadMessages} />
      <Bell unread={data.unreadNotifications} />
    </TopBar>
  );
  return (
    <Frame shell={data} header={header} footer={<BottomBar />}>
      {children}
    </Frame>
  );
}

export default function Dashboard(): ReactElement {
  return (
    <DashboardFrame data={useLoaderData<typeof loader>()}>
      <Outlet />
    </DashboardFrame>
  );
}

export function ErrorBoundary(): ReactElement {
  const data = useRouteLoaderData<typeof loader>("routes/dashboard");
  const panel = <ErrorPanel />;
  return data ? <DashboardFrame data={data}>{panel}</DashboardFrame> : <main>{panel}</main>;
}
