import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { CONNECT_PATH } from "~/features/network/paths";
import { EmptyState } from "~/ui/empty-state";
import { MESSAGE_SETTINGS_PATH, type InboxTab } from "../paths";

export function EmptyList({ tab, search }: { tab: InboxTab; search: string }): ReactElement {
  return <div className="*:border-0 *:px-4">{search ? nobodyFound(search) : nothingIn(tab)}</div>;
}

function nobodyFound(search: string): ReactElement {
  const href = withQuery("/dashboard/profile/search", { q: search });
  return (
    <EmptyState
      icon="search"
      title="Nobody by that name"
      action={{ href, label: "Search all members" }}
    >
      Check the spelling, or look for them across the site.
    </EmptyState>
  );
}

function nothingIn(tab: InboxTab): ReactElement {
  if (tab === "requests") {
    return (
      <EmptyState
        icon="mail"
        title="No message requests"
        action={{ href: MESSAGE_SETTINGS_PATH, label: "Choose who can write" }}
      >
        A first message from someone you are not connected with waits here.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={tab === "chats" ? "message-circle" : "users"}
      title={tab === "chats" ? "No messages yet" : "No connections yet"}
      action={{ href: CONNECT_PATH, label: "Find creators" }}
    >
      Connect with other creators to chat with them.
    </EmptyState>
  );
}
