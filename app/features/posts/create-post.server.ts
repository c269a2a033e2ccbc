import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { sentVideo } from "~/platform/media/videos.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { arrangePhotos, recordAttachments, uploadsIn, withAttachments } from "./attachments.server";
import { checkPost, type PostContent } from "./check-post.server";
import { countUnpublished } from "./drafts.server";
import { fingerprint } from "./fingerprint.server";
import { POST_LIMITS } from "./limits";
import type { PostRow } from "./own-post.server";
import { releaseDraft } from "./publish-draft.server";
import { advance, type SavedPost } from "./schedule.server";
import { createPostSchema, type Composed } from "./schema";

export const createPost = defineOperation({
  input: createPostSchema,
  access: signedIn,
  limit: { name: "posts", most: 60, seconds: 600 },
  async run(caller, input) {
    const { services, viewer } = caller;
    const files = caller.uploads?.map((upload) => upload.name);
    const submission = { authorId: viewer.id, key: fingerprint({ ...input, files, step: null }) };

    const [earlier] = await submitted(services.db, submission);
    const repeated = async (tx: Transaction): Promise<SavedPost | Refusal | undefined> => {
      const [post] = await submitted(tx.db, submission);
      return post && resume(tx, post, input.step);
    };
    const again = earlier && (await services.transact(repeated));
    if (again) return again;

    const content = await checkPost(caller, input, {
      photos: uploadsIn(caller, "photos").length,
      video: sentVideo(caller, input.videoUpload),
    });
    if (isRefusal(content)) return content;

    return withAttachments(caller, input, async (tx, attachments) => {
      const answer = (await repeated(tx)) ?? (await recordAttachments(tx, viewer.id, attachments));
      if (answer) return answer;

      const [post] = (await insertPost(tx.db, {
        ...content,
        author_id: viewer.id,
        submission_key: submission.key,
        video_id: attachments.video?.id ?? null,
        created_at: tx.now,
      })) as [PostRow];
      await arrangePhotos(tx, post.id, { kept: [], alts: input.alts }, attachments.photos);

      const saved = await advance(tx, post);
      if (isRefusal(saved) || saved.standing === "published") return saved;
      return (await refuseExcessDrafts(tx.db, viewer.id)) ?? saved;
    });
  },
});

type NewPost = PostContent &
  Pick<PostRow, "author_id" | "submission_key" | "video_id" | "created_at">;

const insertPost = prepared((db, $: Placeholders<NewPost>) =>
  db
    .insertInto("posts")
    .values({
      author_id: $.author_id,
      submission_key: $.submission_key,
      body: $.body,
      segments: $.segments,
      audience: $.audience,
      paid_partnership: $.paid_partnership,
      video_id: $.video_id,
      video_alt: $.video_alt,
      state: $.state,
      scheduled_at: $.scheduled_at,
      created_at: $.created_at,
    })
    .returningAll(),
);

const submitted = prepared((db, $: Placeholders<{ authorId: number; key: string }>) =>
  db
    .selectFrom("posts")
    .selectAll()
    .where("author_id", "=", $.authorId)
    .where("submission_key", "=", $.key),
);

/** The same form came again: twice by accident, or with Post pressed after Preview and Back. */
function resume(
  tx: Transaction,
  post: PostRow,
  step: Composed["step"],
): Promise<SavedPost | Refusal> {
  return step === "publish" ? releaseDraft(tx, post) : advance(tx, post);
}

async function refuseExcessDrafts(db: Db, authorId: number): Promise<Refusal | undefined> {
  if ((await countUnpublished(db, authorId)) <= POST_LIMITS.unpublished) return undefined;

  return refuse(
    "forbidden",
    `You can keep ${POST_LIMITS.unpublished} drafts and scheduled posts. Post or delete one first.`,
  );
}
