import { useSearchParams } from "@remix-run/react";
import { useEffect, useState } from "react";
import { useConnectedSocket } from "~/ui/socket";
import type { ConversationList } from "../events";
import type { Inbox, InboxList } from "../inbox.server";
import { listen } from "./listen";

/** Changes within this many milliseconds share one request. */
const PAUSE = 300;

/** The loader's list, asked for again on connecting and whenever a conversation changes. */
export function useLiveList({ tab, search, list }: Inbox): InboxList {
  const socket = useConnectedSocket();
  const isFirstPage = !useSearchParams()[0].has("after");
  const [fresh, setFresh] = useState<{ replaces: InboxList; list: ConversationList }>();

  useEffect(() => {
    if (!socket || tab === "new" || !isFirstPage) return;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function ask(): void {
      timer = undefined;
      socket?.emit("get_user_conversations", { folder: tab, search });
    }
    const askSoon = (): void => void (timer ??= setTimeout(ask, PAUSE));

    const stop = listen(socket, {
      receive_direct_message: askSoon,
      message_sent_confirmation: askSoon,
      message_status_update: askSoon,
      message_read_receipts: askSoon,
      messages_marked_read: askSoon,
      message_unsent: askSoon,
      conversation_changed: askSoon,
      user_conversations(answer) {
        if (answer.folder === tab && answer.search === search) {
          setFresh({ replaces: list, list: answer });
        }
      },
    });

    ask();
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [socket, tab, search, list, isFirstPage]);

  return fresh?.replaces === list ? { ...list, ...fresh.list } : list;
}
