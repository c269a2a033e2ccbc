import type { Submission } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod";
import { json } from "@remix-run/node";
import type { z } from "zod";
import type { Operation } from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import type { Viewer } from "~/platform/viewer.server";
import type { FormReply } from "~/ui/form/use-operation-form";
import type { FormPost } from "./action.server";
import { checkStructure } from "./form-structure.server";
import {
  backPath,
  problem,
  redirectWithNotice,
  REFUSAL_STATUS,
  wantsPage,
} from "./responses.server";

type Post = FormPost<Viewer | null>;
type Respond<Value> = (value: Value) => Response | Promise<Response>;

/** Input that comes from the path rather than from the form. */
type Given = Record<string, string | number | undefined>;

/** For a form with fields. Errors and refusals return to the form, with what was typed. */
export async function submit<Schema extends z.ZodTypeAny, Value>(
  post: Post,
  operation: Operation<Schema, Value>,
  respond: Respond<Value>,
  given?: Given,
): Promise<Response> {
  const submission = parse(post, operation.input, given);
  if (post.uploadRefusal) return formReply(post, submission, post.uploadRefusal);
  if (submission.status !== "success") return formReply(post, submission);

  let outcome: Value | Refusal;
  try {
    outcome = await operation.perform(post, submission.value);
  } catch (err) {
    if (err instanceof Response) throw err;
    // The error page would take what was typed with it.
    post.services.log.error({ err }, "request failed");
    const message = operation.failure ?? "An unexpected error occurred. Please try again.";
    return formReply(post, submission, refuse("unavailable", message), 500);
  }
  return isRefusal(outcome) ? formReply(post, submission, outcome) : respond(outcome);
}

/** For a button on its own. A refusal becomes a notice on the page where it was pressed. */
export async function press<Schema extends z.ZodTypeAny, Value>(
  post: Post,
  operation: Operation<Schema, Value>,
  respond: Respond<Value>,
  given?: Given,
): Promise<Response> {
  const fail = (message: string): Promise<Response> =>
    redirectWithNotice(post, backPath(post), message, { tone: "error" });

  const submission = parse(post, operation.input, given);
  if (submission.status !== "success") {
    return fail(
      Object.values(submission.error ?? {})[0]?.[0] ?? "That did not work. Please try again.",
    );
  }

  const outcome = await operation.perform(post, submission.value);
  return isRefusal(outcome) ? fail(outcome.message) : respond(outcome);
}

function parse<Schema extends z.ZodTypeAny>(
  { form }: Post,
  schema: Schema,
  given: Given = {},
): Submission<z.input<Schema>, string[], z.output<Schema>> {
  for (const [name, value] of Object.entries(given)) form.set(name, String(value ?? ""));
  try {
    checkStructure(form);
    return parseWithZod(form, { schema });
  } catch {
    // Conform throws on a malformed intent, and on names that are both a value and a list.
    throw problem(400, "The form's fields do not fit together. Go back, reload and try again.");
  }
}

function formReply(
  post: Post,
  submission: Submission<unknown, string[], unknown>,
  refusal?: Refusal,
  status: number = refusal
    ? REFUSAL_STATUS[refusal.refused]
    : submission.status === "error"
      ? 400
      : 200,
): Response {
  const hideFields = [...post.form.keys()].filter((name) => /^(csrf|\w*password)$/i.test(name));
  const fieldErrors = {
    ...lostFiles(post, submission),
    ...(refusal && { [refusal.field ?? ""]: [refusal.message] }),
  };

  const reply: FormReply = {
    intent: post.form.get("intent")?.toString(),
    result: submission.reply({ hideFields, fieldErrors }),
  };
  return json(reply, { status });
}

/** A new page has empty file inputs, and sending it again would leave the files out unnoticed. */
function lostFiles(
  post: Post,
  submission: Submission<unknown, string[], unknown>,
): Record<string, string[]> {
  const errors = submission.status === "success" ? null : submission.error;
  const lost: Record<string, string[]> = {};

  for (const { field } of wantsPage(post) ? post.uploads : []) {
    const names = post.uploads.filter((one) => one.field === field).map(({ name }) => name);
    lost[field] = errors?.[field] ?? [`Choose ${names.join(", ")} again before you send this form`];
  }
  return lost;
}
