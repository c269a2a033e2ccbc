import { z } from "zod";
import {
  fileField,
  idField,
  optionalLineField,
  optionalTextField,
  submissionKeyField,
  textField,
} from "~/common/fields";
import { videoFields } from "~/common/video-fields";
import { ageField } from "~/features/accounts/schema";
import { POST_LIMITS } from "./limits";

export const TOO_MANY_PHOTOS = `A post can have at most ${POST_LIMITS.photos} photos`;
export const NOT_A_TIME = "Enter a date and a time, or leave both empty to post now";

const altField = optionalLineField({ label: "Alt text", most: POST_LIMITS.altCharacters });

const keptPhoto = z.object({
  id: z.string().max(64),
  alt: altField,
  position: z.number().default(0),
  remove: z.boolean().default(false),
});

/** What the composer sends, for a new post and for an edit. */
export const composerSchema = z.object({
  body: optionalTextField({ label: "Caption", most: POST_LIMITS.characters }),
  photos: fileField,
  /** For the files in `photos`, in the same order. */
  alts: z.array(altField).max(POST_LIMITS.photos, TOO_MANY_PHOTOS).default([]),
  /** Photos that the post already has. Any that is not listed is removed. */
  kept: z.array(keptPhoto).max(POST_LIMITS.photos, TOO_MANY_PHOTOS).default([]),
  ...videoFields,
  videoAlt: altField,
  removeVideo: z.boolean().default(false),
  audience: z
    .enum(["members", "connections", "public"], { message: "Choose who can see this post" })
    .default("members"),
  age: ageField.optional(),
  paidPartnership: z.boolean().default(false),
  /** On the author's own clock. */
  publishAt: z
    .string()
    .trim()
    .regex(/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?$/, NOT_A_TIME)
    .optional(),
  step: z.enum(["publish", "preview", "draft"]).default("publish"),
});

export type Composed = z.output<typeof composerSchema>;

export const createPostSchema = composerSchema.extend({ submissionKey: submissionKeyField });
export const editPostSchema = composerSchema.extend({ postId: idField });
export const postIdSchema = z.object({ postId: idField });
export const publishSchema = postIdSchema.extend({ atOnce: z.boolean().default(false) });

/** "Set on" and "set off", so that a retry is harmless. */
export const markSchema = z.object({ postId: idField, on: z.boolean().default(false) });

export const commentSchema = z.object({
  body: textField({
    label: "A comment",
    most: POST_LIMITS.commentCharacters,
    missing: "Write a comment first",
  }),
  parentId: idField.optional(),
  submissionKey: submissionKeyField,
});

export const addCommentSchema = commentSchema.extend({ postId: idField });
export const commentIdSchema = z.object({ commentId: idField });
