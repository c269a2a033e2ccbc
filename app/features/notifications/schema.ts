import { z } from "zod";
import { sentNumberField } from "~/common/fields";
import { FILTERS } from "./filters";
import { DIGEST_PACES, TOPIC_NAMES } from "./topics";

const PAGE_SIZE = 20;
const MOST_PAGE_SIZE = 50;

const NOT_AN_OBJECT = { message: "The payload must be an object" };
const BAD_CURSOR = "That page of notifications does not exist";
const BAD_LIMIT = `The limit must be a whole number from 1 to ${MOST_PAGE_SIZE}`;
const BAD_ID = "That notification does not exist";

export const listSchema = z.object(
  {
    filter: z
      .enum(FILTERS, { message: `The filter must be one of ${FILTERS.join(", ")}` })
      .default("all"),
    before: z
      .string({ message: BAD_CURSOR })
      .regex(/^\d{1,15}-\d{1,15}$/, BAD_CURSOR)
      .nullish(),
    limit: sentNumberField(BAD_LIMIT, MOST_PAGE_SIZE).default(PAGE_SIZE),
  },
  NOT_AN_OBJECT,
);

export const markOneSchema = z.object({ notification_id: sentNumberField(BAD_ID) }, NOT_AN_OBJECT);

export const markAllSchema = z.object({}, NOT_AN_OBJECT);

const topicsField = z
  .array(z.enum(TOPIC_NAMES, { message: "Choose from the kinds of notification shown" }))
  .default([]);

/** Each channel lists the topics that are switched on. */
export const preferencesSchema = z.object({
  in_app: topicsField,
  email: topicsField,
  push: topicsField,
  pace: z.enum(DIGEST_PACES, { message: "Choose how often to get email" }).optional(),
});
