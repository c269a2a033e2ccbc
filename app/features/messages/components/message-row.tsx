import type { ReactElement, ReactNode } from "react";
import { reportPath } from "~/features/moderation/paths";
import { Picture } from "~/ui/picture";
import { isPlainClick } from "~/ui/use-client-navigation";
import type { Message } from "../events";
import type { Outgoing } from "../live/thread-state";
import { conversationPath, fullPhotoPath, unsendPath } from "../paths";
import { LocalPhoto } from "./local-photo";
import { withLinks } from "./message-text";
import { PostCard } from "./post-preview";
import { MARKS, statusMark, type Status } from "./status-mark";

// These build rows instead of being components, so that a confirmed message keeps the element of
// its optimistic row: a screen reader hears it once, and the page does not shift.

interface Row {
  key: string;
  speaker: string;
  /** Set on the viewer's own messages. */
  status?: Status;
  /** Whether the status is written out beside its mark. */
  isSpelled?: boolean;
  isUnsent?: boolean;
  attachment?: ReactNode;
  content: string;
  time?: string;
  actions?: ReactNode;
}

function row(parts: Row): ReactElement {
  const { key, speaker, status, isSpelled, isUnsent, attachment, content, time, actions } = parts;
  return (
    // Focus by a tap is what shows a message's actions on a touch screen.
    <li key={key} className={status ? "message message-own" : "message"} tabIndex={-1}>
      <div className="bubble">
        <span className="sr-only">{speaker}</span>
        {attachment}
        {isUnsent && <i>This message was unsent</i>}
        {content && <p dir="auto">{withLinks(content)}</p>}
        <small>
          {time}
          {status && !isUnsent && statusMark(status)}
          {status && isSpelled && !isUnsent && <span aria-hidden>{MARKS[status].label}</span>}
        </small>
      </div>
      {actions}
    </li>
  );
}

export function messageRow(
  message: Message,
  { speaker, status, isSpelled, time }: Pick<Row, "speaker" | "status" | "isSpelled" | "time">,
  onUnsend: (message: Message) => void,
): ReactElement {
  const isUnsent = message.message_type === "unsent";
  return row({
    key: `${status ? "own" : "other"}:${message.temp_id}`,
    speaker,
    status,
    isSpelled,
    time,
    isUnsent,
    attachment: attachmentOf(message),
    content: message.content,
    actions: !isUnsent && (status ? unsendLink(message, onUnsend) : reportLink(message)),
  });
}

function attachmentOf({ message_type, post, photo }: Message): ReactNode {
  if (message_type === "post") return <PostCard post={post} />;
  return (
    photo && (
      <a href={fullPhotoPath(photo.id)} target="_blank" rel="noreferrer" className="bubble-photo">
        <Picture photo={photo} alt="Photo, opens at full size" sizes="288px" />
      </a>
    )
  );
}

function unsendLink(message: Message, onUnsend: (message: Message) => void): ReactNode {
  return (
    <a
      href={unsendPath(message.receiver_id, message.id)}
      className="message-action"
      onClick={(event) => {
        if (!isPlainClick(event)) return;
        event.preventDefault();
        onUnsend(message);
      }}
    >
      Unsend
    </a>
  );
}

function reportLink({ id, sender_id }: Message): ReactNode {
  return (
    <a href={reportPath("message", id, conversationPath(sender_id))} className="message-action">
      Report
    </a>
  );
}

export function outgoingRow(
  outgoing: Outgoing,
  { retry, discard }: { retry(): void; discard(): void },
): ReactElement {
  const { temp_id, status, content, photo, post, failure } = outgoing;
  return row({
    key: `own:${temp_id}`,
    speaker: "You: ",
    status,
    isSpelled: true,
    attachment: photo ? (
      <LocalPhoto file={photo} className="bubble-photo opacity-70" />
    ) : (
      post && <PostCard post={post} />
    ),
    content,
    actions: failure && (
      <div className="flex w-full flex-wrap items-center justify-end text-sm">
        <p role="alert" className="text-right text-bad">
          Failed to send message. {failure.error}
        </p>
        <button
          type="button"
          className="button button-quiet button-small px-2 text-berry"
          onClick={retry}
        >
          Retry
        </button>
        <button type="button" className="button button-quiet button-small px-2" onClick={discard}>
          Discard
        </button>
      </div>
    ),
  });
}
