import { redirect } from "@remix-run/node";
import { setLike, setReshare, setSave } from "~/features/posts/mark-post.server";
import { markNamed } from "~/features/posts/marks";
import { FEED_PATH } from "~/features/posts/paths";
import { memberAction } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { backPath, problem, REFUSAL_STATUS, wantsPage } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { attempt } from "~/platform/operation.server";

const OPERATIONS = { liked: setLike, reshared: setReshare, saved: setSave };

export const loader = memberLoader(() => redirect(FEED_PATH));

/** A list is one form. The button that was pressed names the mark, and its value is the post. */
export const action = memberAction(async (post) => {
  const [name = "", value] = [...post.form].find(([field]) => markNamed(field)) ?? [];
  const mark = markNamed(name);
  if (!mark) throw problem(400, "This page cannot do that. Go back, reload and try again.");

  const operation = OPERATIONS[mark.flag];
  const postId = Number(value);
  if (wantsPage(post)) {
    const back = (): Response => redirect(`${backPath(post, FEED_PATH)}#post-${postId}`);
    return press(post, operation, back, { postId, on: mark.on ? "on" : "" });
  }

  const refusal = await attempt(operation, post, { postId, on: mark.on });
  return refusal
    ? problem(REFUSAL_STATUS[refusal.refused], refusal.message)
    : new Response(null, { status: 204 });
});
