import { ECDH } from "node:crypto";
import { z } from "zod";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { isBrowserPushEndpoint } from "./push-hosts.server";

const UNKNOWN_SERVICE = "This browser's push service is not one that the site can send to.";
const BAD_KEYS = "This browser gave keys that cannot be used for push notifications.";

/** An uncompressed point that lies on the P-256 curve. */
function isPublicKey(key: string): boolean {
  try {
    return key !== "" && ECDH.convertKey(key, "prime256v1", "base64url", "base64url") === key;
  } catch {
    return false;
  }
}

/** A subscription belongs to the session, so logging out or revoking the device ends it. */
export const subscribeToPush = defineOperation({
  input: z.object({
    endpoint: z
      .string({ message: UNKNOWN_SERVICE })
      .max(2000, "A push address can have at most 2,000 characters.")
      .refine(isBrowserPushEndpoint, UNKNOWN_SERVICE),
    p256dh: z.string({ message: BAD_KEYS }).refine(isPublicKey, BAD_KEYS),
    auth: z.string({ message: BAD_KEYS }).regex(/^[\w-]{22}$/, BAD_KEYS),
  }),
  access: signedIn,
  limit: { name: "push subscriptions", most: 20, seconds: 600 },
  run: ({ services, viewer }, subscription) =>
    services.transact(async ({ db, now }) => {
      await db
        .deleteFrom("push_subscriptions")
        .where((row) =>
          row("session_id", "=", viewer.sessionId).or("endpoint", "=", subscription.endpoint),
        )
        .execute();
      await db
        .insertInto("push_subscriptions")
        .values({ ...subscription, session_id: viewer.sessionId, created_at: now })
        .execute();
    }),
});

export const unsubscribeFromPush = defineOperation({
  input: z.object({}),
  access: signedIn,
  run: ({ services, viewer }) =>
    services.transact(async ({ db }) => {
      await db
        .deleteFrom("push_subscriptions")
        .where("session_id", "=", viewer.sessionId)
        .execute();
    }),
});

const subscriptionsOf = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("sessions")
    .innerJoin("push_subscriptions", "session_id", "sessions.id")
    .select(["push_subscriptions.id", "session_id as sessionId"])
    .where("member_id", "=", $.memberId),
);

export function pushSubscriptions(
  db: Db,
  memberId: number,
): Promise<{ id: number; sessionId: number }[]> {
  return subscriptionsOf(db, { memberId });
}
