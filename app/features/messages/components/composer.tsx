import { useActionData } from "@remix-run/react";
import type { KeyboardEvent, ReactElement } from "react";
import { PHOTO_TYPES } from "~/common/media";
import { withQuery } from "~/common/paths";
import { HiddenFields } from "~/ui/action-button";
import { ErrorSummary } from "~/ui/form/error-summary";
import type { FormReply } from "~/ui/form/use-operation-form";
import { Icon } from "~/ui/icon";
import type { Correspondent, SharedPost } from "../events";
import type { Draft } from "../live/thread-state";
import { useDraft } from "../live/use-draft";
import { conversationPath } from "../paths";
import { LocalPhoto } from "./local-photo";
import { PostPreview } from "./post-preview";

export interface ComposerProps {
  other: Correspondent;
  isRequest: boolean;
  tempId: string;
  post: SharedPost | null;
  onSend(draft: Draft): void;
}

/** Safari reports the Enter that ends a composition after it has ended, but with this key code. */
const INPUT_METHOD_KEY = 229;

function sendOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  const isComposing = event.nativeEvent.isComposing || event.keyCode === INPUT_METHOD_KEY;
  if (event.key !== "Enter" || event.shiftKey || isComposing) return;

  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function Composer({ other, isRequest, tempId, post, onSend }: ComposerProps): ReactElement {
  const thread = conversationPath(other.other_user_id);
  const draft = useDraft(other.other_user_id, post, onSend);
  const reply = (useActionData() as FormReply | undefined)?.result;
  const errors = draft.errors ?? (reply?.error as Record<string, string[]> | undefined) ?? {};
  const errorFor = (name: string) =>
    errors[name] && { "aria-invalid": true, "aria-describedby": "composer-errors" };

  return (
    <form
      method="post"
      action={withQuery(thread, { share: post?.id })}
      encType="multipart/form-data"
      className="flex flex-col gap-2 p-2 md:p-3"
      onSubmit={draft.submit}
    >
      <HiddenFields fields={{ intent: "send", temp_id: tempId, post_id: draft.post?.id }} />
      <div id="composer-errors" className="empty:hidden">
        <ErrorSummary formId="composer" errors={errors} attempts={draft.attempts} reply={reply} />
      </div>
      {isRequest && (
        <p className="px-2 pt-1 text-center text-sm text-muted">
          You are not connected, so you can send one message. It goes to their Requests.
        </p>
      )}

      {draft.post && (
        <div className="flex items-center gap-1">
          <PostPreview post={draft.post} label="Sending a post" />
          <a href={thread} className="icon-button" aria-label="Do not send this post" data-replace>
            <Icon name="x" />
          </a>
        </div>
      )}
      {draft.photo && (
        <div className="flex items-center gap-3 rounded-[10px] bg-soft p-2 text-sm">
          <LocalPhoto
            file={draft.photo}
            className="size-14 overflow-hidden rounded-md object-cover"
          />
          <p className="min-w-0 flex-1 text-muted">Add a caption, or send it as it is.</p>
          <button
            type="button"
            className="icon-button"
            aria-label="Remove the photo"
            onClick={draft.removePhoto}
          >
            <Icon name="x" />
          </button>
        </div>
      )}

      <div className="flex items-end gap-1.5 noscript:flex-wrap">
        {!draft.post && (
          <label className="icon-button photo-picker">
            <Icon name="image" />
            <span className="sr-only">Add a photo</span>
            <input
              id="composer-photo"
              type="file"
              name="photo"
              accept={PHOTO_TYPES}
              onChange={draft.choosePhoto}
              {...errorFor("photo")}
            />
          </label>
        )}
        <textarea
          ref={draft.text}
          id="composer-content"
          name="content"
          rows={1}
          dir="auto"
          aria-label="Your message"
          placeholder={draft.post ? "Add a note" : "Message"}
          autoComplete="off"
          enterKeyHint="send"
          defaultValue={String(reply?.initialValue?.content ?? "")}
          className="input field-sizing-content max-h-40 w-0 flex-1 resize-none rounded-[22px] px-4 py-[9px]"
          onInput={draft.noteTyping}
          onKeyDown={sendOnEnter}
          {...errorFor("content")}
        />
        <button
          type="submit"
          className="button button-primary size-11 shrink-0 p-0"
          aria-label="Send"
        >
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}
