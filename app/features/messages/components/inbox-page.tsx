import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { EmptyState } from "~/ui/empty-state";
import { showToast } from "~/ui/live-region";
import { useSocketEvent } from "~/ui/socket";
import type { Inbox, OpenInbox } from "../inbox.server";
import { useTypists } from "../live/use-typing";
import { ListPane } from "./list-pane";
import { ThreadPane } from "./thread-pane";

/** Two panes side by side. A phone shows the thread if one is open, and otherwise the list. */
export function InboxPage({ inbox }: { inbox: Inbox | OpenInbox }): ReactElement {
  const typists = useTypists();
  const [query] = useSearchParams();
  const open = "history" in inbox ? inbox : null;
  const openId = open?.history.other_user_id;

  useSocketEvent("message_error", ({ event, code, error }) => {
    // The thread itself says when it is no longer available, and a lost typing signal is no loss.
    if (code === "not-found" || event === "user_typing") return;
    showToast({ message: `An error occurred with messaging. ${error}` });
  });

  return (
    <div className="inbox" data-open={open ? "" : undefined}>
      <div className="inbox-panes">
        <ListPane inbox={inbox} openId={openId} typists={typists} />
        {open ? (
          <ThreadPane
            key={`${openId}:${query.get("before")}`}
            inbox={open}
            isTyping={typists.includes(open.history.other_user_id)}
          />
        ) : (
          <div className="hidden flex-1 place-items-center *:border-0 md:grid">
            <EmptyState icon="send" title={inbox.sharing ? "Send a post" : "Your messages"}>
              {inbox.sharing
                ? "Choose who it is for. You can add a note before it goes."
                : "Choose a conversation, or start one with a connection."}
            </EmptyState>
          </div>
        )}
      </div>
    </div>
  );
}
