import { useReducer, type FormEvent } from "react";
import { showToast } from "~/ui/live-region";
import type { PostCard } from "../card";
import { markNamed, withMark } from "../marks";
import { MARK_PATH, SAVED_PATH } from "../paths";

/**
 * What the member has changed since a card was loaded. A freshly loaded card is a new object and so
 * starts clean, while the cards that a long list keeps for Back keep their changes.
 */
const changed = new WeakMap<PostCard, PostCard>();

/** Requests go one at a time, so that quick presses reach the server in order. */
let sending: Promise<unknown> = Promise.resolve();

export const asShown = (post: PostCard): PostCard => changed.get(post) ?? post;

/** Handles every like, reshare and save of a list's form: shown at once, and undone if refused. */
export function useMarks(posts: PostCard[]): (event: FormEvent<HTMLFormElement>) => void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  return (event) => {
    const { name, value } = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement;
    const post = posts.find(({ id }) => id === Number(value));
    const mark = markNamed(name);
    if (!post || !mark) return;
    event.preventDefault();

    const show = (on: boolean): void => {
      changed.set(post, withMark(asShown(post), mark, on));
      redraw();
    };
    const body = new FormData(event.currentTarget);
    body.set(name, value);

    show(mark.on);
    sending = sending.then(async () => {
      const problem = await send(body);
      if (problem) {
        show(!mark.on);
        showToast({ message: problem });
      } else if (name === "save") showToast({ message: "Added to Saved", href: SAVED_PATH });
    });
  };
}

/** Returns what went wrong, if anything did. */
async function send(body: FormData): Promise<string | undefined> {
  try {
    const response = await fetch(MARK_PATH, {
      method: "POST",
      body,
      redirect: "manual",
      keepalive: true,
    });
    if (response.ok) return undefined;
    if (response.type === "opaqueredirect") return "Please log in again to continue.";
    return response.status < 500 ? await response.text() : "That was not saved. Please try again.";
  } catch {
    return "That was not saved. Check your connection and try again.";
  }
}
