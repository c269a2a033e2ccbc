import { useNavigate } from "@remix-run/react";
import {
  useEffect,
  useRef,
  useState,
  type ChangeEvent,
  type FormEvent,
  type RefObject,
} from "react";
import { PHOTO_LIMITS, tooLargeMessage } from "~/common/media";
import { formatNumber } from "~/common/numbers";
import { fitsIn, tidyText } from "~/common/text";
import { useViewer } from "~/ui/shell-context";
import type { SharedPost } from "../events";
import { MOST_MESSAGE_CHARACTERS, NOTHING_TO_SEND } from "../limits";
import { conversationPath } from "../paths";
import type { Draft } from "./thread-state";
import { useTypingSignal } from "./use-typing";

export interface DraftControls {
  text: RefObject<HTMLTextAreaElement>;
  photo?: File;
  post: SharedPost | null;
  /** By field name. Undefined until script has checked something. */
  errors?: Record<string, string[]>;
  attempts: number;
  noteTyping(): void;
  choosePhoto(event: ChangeEvent<HTMLInputElement>): void;
  removePhoto(): void;
  submit(event: FormEvent): void;
}

/** What was typed and not sent, by conversation, for as long as the tab is open. */
const unsentTexts = new Map<string, string>();

/** What script adds to the message form: checks, a photo preview, and sending without a reload. */
export function useDraft(
  otherId: number,
  offeredPost: SharedPost | null,
  onSend: (draft: Draft) => void,
): DraftControls {
  const key = `${useViewer().id}:${otherId}`;
  const navigate = useNavigate();
  const signalTyping = useTypingSignal(otherId);
  const text = useRef<HTMLTextAreaElement>(null);
  const [photo, setPhoto] = useState<File>();
  const [sentPost, setSentPost] = useState<SharedPost>();
  const [checked, setChecked] = useState<Pick<DraftControls, "errors" | "attempts">>({
    attempts: 0,
  });
  const post = offeredPost === sentPost ? null : offeredPost;

  useEffect(() => {
    if (text.current) text.current.value ||= unsentTexts.get(key) ?? "";
  }, [key]);

  const object = (field: string, message: string): void =>
    setChecked({ errors: { [field]: [message] }, attempts: checked.attempts + 1 });
  const clearErrors = (): void => setChecked({ ...checked, errors: {} });

  function noteTyping(): void {
    const typed = text.current?.value ?? "";
    unsentTexts.set(key, typed);
    signalTyping(typed !== "");
    clearErrors();
  }

  function choosePhoto({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const [file] = input.files ?? [];
    input.value = "";
    if (file && file.size > PHOTO_LIMITS.bytes) {
      return object("photo", tooLargeMessage(file.name, PHOTO_LIMITS.bytes));
    }
    setPhoto(file);
    clearErrors();
    text.current?.focus();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!text.current) return;

    const content = tidyText(text.current.value);
    if (!content && !photo && !post) return object("content", NOTHING_TO_SEND);
    if (!fitsIn(content, MOST_MESSAGE_CHARACTERS)) {
      const most = formatNumber(MOST_MESSAGE_CHARACTERS);
      return object("content", `A message can have at most ${most} characters`);
    }

    onSend({ temp_id: newTempId(), content, photo, post: post ?? undefined });
    text.current.value = "";
    text.current.focus();
    noteTyping();
    setPhoto(undefined);

    if (post) {
      setSentPost(post);
      navigate(conversationPath(otherId), { replace: true });
    }
  }

  const removePhoto = (): void => {
    setPhoto(undefined);
    text.current?.focus();
  };
  return { text, photo, post, ...checked, noteTyping, choosePhoto, removePhoto, submit };
}

/** `randomUUID` exists only on HTTPS, and a site may be tried out without it. */
function newTempId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
