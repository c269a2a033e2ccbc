import type { z } from "zod";
import { recordMedia, type StoredMedia } from "~/platform/media/library.server";
import { withPhotos } from "~/platform/media/photos.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import type { RateLimits } from "~/platform/rate-limits.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { MESSAGE_PHOTO } from "./access.server";
import type { DirectMessage } from "./events";
import { NOTHING_TO_SEND } from "./limits";
import { sharedPosts, toMessage, type MessageRow } from "./message-rows.server";
import { BURST, notifyOfMissed } from "./missed.server";
import { REQUESTING, SENDING } from "./rate-limits.server";
import { acceptRequest, dropRequest, openRequest } from "./requests.server";
import { sendMessageSchema } from "./schema";
import { reversed, startConversation } from "./sides.server";
import { findStanding, writingFor, type Pair, type Standing } from "./standing.server";
import {
  findStored,
  storeMessage,
  type NewMessage,
  type StoredMessage,
} from "./store-message.server";
import { emitUnreadCount } from "./unread.server";

type Input = z.output<typeof sendMessageSchema>;

/** Serves the form and the socket alike. Sending again with the same `temp_id` stores nothing. */
export const sendMessage = defineOperation({
  input: sendMessageSchema,
  access: signedIn,
  limit: SENDING,
  async run({ services, viewer, uploads = [] }, input) {
    if (!input.content && !input.post_id && uploads.length === 0) {
      return refuse("invalid", NOTHING_TO_SEND, "content");
    }
    if (input.post_id && uploads.length > 0) {
      return refuse("invalid", "Send the photo and the post as two messages", "photo");
    }

    const pair = { memberId: viewer.id, otherId: input.receiver_id };
    return withPhotos(services, uploads, "photo", ([photo]) =>
      services.transact((tx) => send(tx, services.limits, pair, input, photo)),
    );
  },
});

async function send(
  tx: Transaction,
  limits: RateLimits,
  pair: Pair,
  input: Input,
  photo: StoredMedia | undefined,
): Promise<DirectMessage | Refusal> {
  const standing = await findStanding(tx.db, pair);
  if (isRefusal(standing)) return standing;

  const message: NewMessage = {
    conversationId: standing.conversationId ?? (await startConversation(tx, pair)),
    sender_id: pair.memberId,
    temp_id: input.temp_id,
    kind: photo ? "photo" : input.post_id ? "post" : "text",
    content: input.content,
    post_id: input.post_id ?? null,
    media_id: photo?.id ?? null,
    width: photo?.width ?? null,
    height: photo?.height ?? null,
  };

  const earlier = await findStored(tx.db, message);
  if (earlier) return isRetryOf(earlier, message, photo) ? confirm(tx, pair, earlier) : KEY_REUSED;

  const refusal = (await attach(tx, message, photo)) ?? (await admit(tx, limits, standing));
  if (refusal) return refusal;

  const { row, unreadCount } = await storeMessage(tx, message);
  const delivered = await deliver(tx, reversed(pair), row);

  const isInBurst = unreadCount > 1 && tx.now - (standing.lastAt ?? 0) < BURST;
  if (!isInBurst) await notifyOfMissed(tx, reversed(pair), delivered);
  return confirm(tx, pair, row);
}

/** Going back to a form that was sent brings its key back too. The new words must not vanish. */
const KEY_REUSED = refuse(
  "conflict",
  "A different message was already sent from this form. Please send this one again.",
);

function isRetryOf(earlier: StoredMessage, message: NewMessage, photo?: StoredMedia): boolean {
  if (earlier.kind === "unsent") return true;
  return (
    earlier.content === message.content &&
    earlier.post_id === message.post_id &&
    earlier.photoBytes === (photo?.bytes ?? null)
  );
}

async function attach(
  tx: Transaction,
  message: NewMessage,
  photo: StoredMedia | undefined,
): Promise<Refusal | undefined> {
  if (photo)
    return recordMedia(tx, [photo], { ownerId: message.sender_id, purpose: MESSAGE_PHOTO });
  if (!message.post_id) return undefined;

  const [post] = await sharedPosts(tx.db, message.sender_id, [message]);
  return post ? undefined : refuse("not-found", "That post is no longer available.");
}

/** Applies the rule for who may write, and moves a request on as far as this message takes it. */
async function admit(
  tx: Transaction,
  limits: RateLimits,
  standing: Standing,
): Promise<Refusal | undefined> {
  const writing = await writingFor(tx.db, standing, tx.now);
  if (writing.mode === "closed") return refuse("forbidden", writing.reason);

  if (writing.mode === "request") {
    const limited = await limits.spend(REQUESTING, standing.memberId);
    if (limited) return limited;
    await openRequest(tx, standing);
  } else if (standing.consent === "was-asked") {
    await acceptRequest(tx, standing);
  } else if (standing.consent === "asked") {
    await dropRequest(tx, standing);
  }
  return undefined;
}

async function deliver(tx: Transaction, receiver: Pair, row: MessageRow): Promise<DirectMessage> {
  const message = toMessage(row, receiver, await sharedPosts(tx.db, receiver.memberId, [row]));
  tx.emit(receiver.memberId, "receive_direct_message", message);
  await emitUnreadCount(tx, receiver.memberId);
  return message;
}

/** Goes to all of the sender's tabs, which is how the others come to show the message. */
async function confirm(tx: Transaction, sender: Pair, row: MessageRow): Promise<DirectMessage> {
  const message = toMessage(row, sender, await sharedPosts(tx.db, sender.memberId, [row]));
  tx.emit(sender.memberId, "message_sent_confirmation", message);
  return message;
}
