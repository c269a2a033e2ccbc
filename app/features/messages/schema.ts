import { z } from "zod";
import {
  fileField,
  optionalLineField,
  optionalTextField,
  sentNumberField,
  submissionKeyField,
} from "~/common/fields";
import { HISTORY_PAGE, MOST_MESSAGE_CHARACTERS, MOST_SEARCH_CHARACTERS } from "./limits";

const wholeNumber = (name: string) => sentNumberField(`${name} must be a whole number above 0`);

export const sendMessageSchema = z.object({
  receiver_id: wholeNumber("receiver_id"),
  content: optionalTextField({ label: "A message", most: MOST_MESSAGE_CHARACTERS }),
  /** Only checked: what is attached decides the stored type. */
  message_type: z
    .enum(["text", "photo", "post"], { message: "message_type must be text, photo or post" })
    .optional(),
  temp_id: z.custom<string>((id) => submissionKeyField.safeParse(id).success, {
    message: "temp_id must be text of 1 to 64 characters",
  }),
  post_id: wholeNumber("post_id").optional(),
  photo: fileField,
});

const conversationSchema = z.object({ other_user_id: wholeNumber("other_user_id") });

export const historySchema = conversationSchema.extend({
  before: wholeNumber("before").nullish(),
  limit: wholeNumber("limit")
    .refine((limit) => limit <= HISTORY_PAGE, `limit can be at most ${HISTORY_PAGE}`)
    .default(HISTORY_PAGE),
});

/** Without a position, a mark covers every message so far. */
export const markSchema = conversationSchema.extend({
  position: wholeNumber("position").optional(),
});

export const unsendSchema = z.object({ message_id: wholeNumber("message_id") });

export const answerRequestSchema = conversationSchema.extend({
  answer: z.enum(["accept", "decline"], { message: "Choose Accept or Decline" }),
});

export const typingSchema = z.object({
  receiver_id: wholeNumber("receiver_id"),
  is_typing: z.boolean({ message: "is_typing must be true or false" }),
});

export const conversationListSchema = z.object({
  folder: z
    .enum(["chats", "requests"], { message: "folder must be chats or requests" })
    .default("chats"),
  search: optionalLineField({ label: "A search", most: MOST_SEARCH_CHARACTERS }),
  before: z.string({ message: "before must be a cursor from an earlier page" }).max(40).nullish(),
});

export const messageSettingsSchema = z.object({
  requestsFrom: z.enum(["anyone", "followed", "nobody"], {
    message: "Choose who may send you a message request",
  }),
});
