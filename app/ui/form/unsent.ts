import type { ClientActionFunctionArgs, ShouldRevalidateFunctionArgs } from "@remix-run/react";
import type { FormReply } from "./use-operation-form";

const UNSENT = "That could not be sent. Check your connection and try again.";

/**
 * A route's `clientAction`: a dropped connection becomes an error on the form, which keeps what was
 * typed and chosen, in place of the error page. Export `unlessUnsent` as its `shouldRevalidate`.
 */
export async function keepUnsentForm({
  request,
  serverAction,
}: ClientActionFunctionArgs): Promise<unknown> {
  const intent = (await request.clone().formData()).get("intent")?.toString();

  return serverAction().catch((error: unknown) => {
    // Browsers word a failed fetch differently, but all throw a TypeError.
    if (!(error instanceof TypeError)) throw error;

    const reply: FormReply = { intent, result: { status: "error", error: { "": [UNSENT] } } };
    return { ...reply, unsent: true };
  });
}

/** Reloading the page's data would fail just as the form did. */
export function unlessUnsent({ actionResult }: ShouldRevalidateFunctionArgs): boolean {
  return !actionResult?.unsent;
}
