import { useLocation } from "@remix-run/react";
import { useEffect, useState, type ReactElement } from "react";
import { excerpt } from "~/common/text";
import { Confirmation } from "~/ui/confirmation";
import { Dialog } from "~/ui/dialog";
import type { Message } from "../events";
import { conversationPath } from "../paths";
import { previewOf } from "../preview";

export const UNSEND_TITLE = "Unsend this message?";

export function UnsendConfirmation({ message }: { message: Message }): ReactElement {
  const thread = conversationPath(message.receiver_id);
  return (
    <>
      <blockquote className="prose-text mb-3 rounded-[10px] bg-soft px-4 py-3" dir="auto">
        {excerpt(previewOf(message), 200)}
      </blockquote>
      <Confirmation
        action={thread}
        fields={{ intent: "unsend", message_id: message.id }}
        text="It is removed for both of you, though it may have been seen already."
        confirmLabel="Unsend"
        cancelHref={thread}
      />
    </>
  );
}

/** One dialog serves the whole thread. The redirect that follows unsending closes it. */
export function UnsendDialog(props: { message: Message; onClose(): void }): ReactElement | null {
  const { message, onClose } = props;
  const { key } = useLocation();
  const isOver = useState(key)[0] !== key;
  useEffect(() => void (isOver && onClose()), [isOver, onClose]);

  return isOver ? null : (
    <Dialog title={UNSEND_TITLE} onClose={onClose}>
      <UnsendConfirmation message={message} />
    </Dialog>
  );
}
