import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { Avatar } from "~/ui/avatar";
import type { History } from "../events";
import type { OpenInbox } from "../inbox.server";
import type { Draft } from "../live/thread-state";
import { useFocusRescue } from "../live/use-focus-rescue";
import { useScrollAnchor } from "../live/use-scroll-anchor";
import { useThread } from "../live/use-thread";
import { conversationPath } from "../paths";
import { CheckAgain } from "./check-again";
import { ClosedComposer } from "./closed-composer";
import { Composer } from "./composer";
import { MessageLog } from "./message-log";
import { RequestBar } from "./request-bar";
import { ThreadHeader } from "./thread-header";

export function ThreadPane(props: { inbox: OpenInbox; isTyping: boolean }): ReactElement {
  const { inbox, isTyping } = props;
  const { history, tempId, sharing } = inbox;
  const live = useThread(history);
  const anchor = useScrollAnchor();
  const noteFocus = useFocusRescue(anchor.scroller);
  const isEarlierPage = useSearchParams()[0].has("before");
  const { writing, request } = live.state;

  function send(draft: Draft): void {
    live.send(draft);
    anchor.goToEnd();
  }

  return (
    <div className="inbox-thread" onFocusCapture={noteFocus}>
      <ThreadHeader other={history} isTyping={isTyping} />
      {writing.mode !== "closed" && (
        <a href="#composer-content" className="link p-2 text-center not-focus:sr-only">
          Skip to the message box
        </a>
      )}
      <MessageLog history={history} live={live} anchor={anchor} beginning={beginningOf(history)} />
      <CheckAgain href={conversationPath(history.other_user_id)} isEarlierPage={isEarlierPage} />

      <div className="max-h-[70%] shrink-0 overflow-y-auto border-t bg-card pb-[env(safe-area-inset-bottom)]">
        {request && <RequestBar other={history} request={request} />}
        {writing.mode === "closed" ? (
          <ClosedComposer reason={writing.reason} />
        ) : (
          <Composer
            other={history}
            isRequest={writing.mode === "request"}
            tempId={tempId}
            post={sharing === "unavailable" ? null : sharing}
            onSend={send}
          />
        )}
      </div>
    </div>
  );
}

function beginningOf(other: History): ReactElement {
  return (
    <div className="flex flex-col items-center gap-2 px-4 py-6 text-center">
      <Avatar name={other.other_user_name} avatarId={other.other_user_profile_pic} size="lg" />
      <p className="text-sm text-muted">
        This is the start of your conversation with <bdi>{other.other_user_name}</bdi>.
      </p>
      <a href={profilePath(other.other_user_id)} className="button button-small">
        View profile
      </a>
    </div>
  );
}
