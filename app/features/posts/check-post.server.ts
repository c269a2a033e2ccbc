import { DAY } from "~/common/time";
import { recordAge, requireAdult } from "~/features/accounts/index.server";
import type { Caller } from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import type { Viewer } from "~/platform/viewer.server";
import { POST_LIMITS } from "./limits";
import type { PostRow } from "./own-post.server";
import { readText, refuseExcessLinks } from "./read-text.server";
import { NOT_A_TIME, TOO_MANY_PHOTOS, type Composed } from "./schema";

/** The columns that the composer decides. */
export type PostContent = Pick<
  PostRow,
  "body" | "segments" | "audience" | "paid_partnership" | "video_alt" | "scheduled_at" | "state"
>;

/** Everything that can be refused before any file is converted. `media` is what it would end with. */
export async function checkPost(
  caller: Caller<Viewer>,
  input: Composed,
  media: { photos: number; video: boolean },
): Promise<PostContent | Refusal> {
  const { body, audience, step } = input;
  const text = await readText(caller.services.db, caller.viewer.id, body);

  const refusal =
    checkMedia(body, media) ?? refuseExcessLinks(text) ?? (await checkAudience(caller, input));
  if (refusal) return refusal;

  const scheduledAt = await chosenTime(caller, input);
  if (isRefusal(scheduledAt)) return scheduledAt;

  return {
    body,
    segments: text.segments,
    audience,
    paid_partnership: input.paidPartnership ? 1 : 0,
    video_alt: media.video ? input.videoAlt : "",
    scheduled_at: scheduledAt,
    state: step === "publish" ? "scheduled" : "draft",
  };
}

function checkMedia(body: string, media: { photos: number; video: boolean }): Refusal | undefined {
  if (media.photos > POST_LIMITS.photos) return refuse("invalid", TOO_MANY_PHOTOS, "photos");
  if (media.photos > 0 && media.video) {
    return refuse("invalid", "A post has photos or a video, not both", "photos");
  }
  if (media.photos === 0 && !media.video && !/[^\s\p{Default_Ignorable_Code_Point}]/u.test(body)) {
    return refuse("invalid", "Write a caption, or add a photo or a video", "body");
  }
  return undefined;
}

/** An age is stored on its own, so that it stands even when it is the reason for a refusal. */
async function checkAudience(
  { services, viewer }: Caller<Viewer>,
  { audience, age }: Composed,
): Promise<Refusal | undefined> {
  if (audience !== "public") return undefined;

  const author = age ? await services.transact((tx) => recordAge(tx, viewer.id, age)) : viewer;
  if (isRefusal(author)) return author;

  const refusal = requireAdult(author, services.now(), "A public post");
  return refusal && { ...refusal, field: author.adultAt === null ? "age" : "audience" };
}

async function chosenTime(
  { services, viewer }: Caller<Viewer>,
  { publishAt, step }: Composed,
): Promise<number | null | Refusal> {
  if (!publishAt) return null;

  const instant = await toInstant(publishAt, viewer.timeZone);
  const wrong = (message: string): Refusal => refuse("invalid", message, "publishAt");

  if (instant === null) return wrong(NOT_A_TIME);
  if (instant <= services.now() && step !== "draft") {
    return wrong("That time has passed. Choose a later one, or leave it empty to post now");
  }
  if (instant > services.now() + POST_LIMITS.daysAhead * DAY) {
    return wrong(`Choose a time within ${POST_LIMITS.daysAhead} days`);
  }
  return instant;
}

async function toInstant(local: string, timeZone: string): Promise<number | null> {
  const { Temporal } = await import("temporal-polyfill");
  try {
    return Temporal.PlainDateTime.from(local).toZonedDateTime(timeZone).epochMilliseconds;
  } catch {
    return null;
  }
}
