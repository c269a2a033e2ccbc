import { json } from "@remix-run/node";
import { nearestStarts, type SlotSearch } from "~/features/bookings/conflicts.server";
import type { FormReply } from "~/ui/form/use-operation-form";
import type { FormPost } from "./action.server";
import { REFUSAL_STATUS } from "./responses.server";

/** Adds the nearest free starts to a form's reply, where the reply is that its start was taken. */
export async function withNearestStarts(
  { services, form }: FormPost,
  response: Response,
  findSearch: () => Promise<SlotSearch>,
): Promise<Response> {
  if (response.status !== REFUSAL_STATUS.conflict) return response;

  const reply = (await response.json()) as FormReply;
  const nearest =
    reply.result.error?.start &&
    (await nearestStarts(services.db, await findSearch(), Number(form.get("start"))));
  return json({ ...reply, nearest }, response.status);
}
