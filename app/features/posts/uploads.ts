import { PHOTO_LIMITS } from "~/common/media";
import { VIDEO_UPLOAD_RULES } from "~/common/video";
import { POST_LIMITS } from "./limits";

export const POST_UPLOAD_RULES = {
  photos: { mostFiles: POST_LIMITS.photos, mostBytes: PHOTO_LIMITS.bytes },
  ...VIDEO_UPLOAD_RULES,
};
