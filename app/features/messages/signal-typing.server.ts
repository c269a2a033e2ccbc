import { defineOperation, signedIn } from "~/platform/operation.server";
import { isRefusal } from "~/platform/refusal.server";
import { TYPING } from "./rate-limits.server";
import { typingSchema } from "./schema";
import { findStanding, writingFor } from "./standing.server";

export const signalTyping = defineOperation({
  input: typingSchema,
  access: signedIn,
  limit: TYPING,
  async run({ services: { db, bus, now }, viewer }, { receiver_id: otherId, is_typing }) {
    const standing = await findStanding(db, { memberId: viewer.id, otherId });
    if (isRefusal(standing)) return standing;

    // Neither side of a request sees the other type.
    const { mode } = await writingFor(db, standing, now());
    if (mode !== "free" || standing.consent === "was-asked") return undefined;

    bus.emit("member-event", otherId, "user_typing_indicator", { sender_id: viewer.id, is_typing });
    return undefined;
  },
});
