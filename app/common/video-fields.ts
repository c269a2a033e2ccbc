import { z } from "zod";
import { fileField } from "./fields";

/** A video comes with its form in `video`, or ahead of it, and then `videoUpload` names it. */
export const videoFields = {
  video: fileField,
  videoUpload: z.string().max(64, "Choose the video again").optional(),
  captions: fileField,
};
