import { DAY, HOUR, localDate, MINUTE } from "~/common/time";
import { addComment } from "~/features/posts/add-comment.server";
import { createPost } from "~/features/posts/create-post.server";
import { setLike, setReshare, setSave } from "~/features/posts/mark-post.server";
import type { Upload } from "~/platform/media/uploads.server";
import { randomToken } from "~/platform/tokens.server";
import type { Viewer } from "~/platform/viewer.server";
import { withArtwork } from "./artwork.server";
import type { Demo } from "./demo.server";
import {
  everydayPost,
  SAMPLE_COMMENTS,
  SAMPLE_POSTS,
  SAMPLE_REPLIES,
  type SamplePost,
} from "./post-texts";

const POSTS_ON_A_LARGE_SITE = 100_000;

/** Oldest first, because feeds keep the order in which posts were published. */
export async function seedPosts(demo: Demo): Promise<void> {
  const { admin, mentor, creator, members } = demo;
  const named = [creator, mentor, admin, ...members.slice(0, 2)];

  await seedEverydayPosts(demo, demo.large ? POSTS_ON_A_LARGE_SITE - SAMPLE_POSTS.length : 36);

  const authors = [
    creator,
    members[1],
    members[5],
    members[0],
    mentor,
    members[3],
    admin,
  ] as Viewer[];
  for (const [age, sample] of [...SAMPLE_POSTS.entries()].reverse()) {
    const author = authors[age % authors.length] as Viewer;
    const at = demo.today - (2 + age * 5) * HOUR;

    demo.travelTo(at);
    const postId = await publishSample(demo, author, sample, age % 2 === 0);

    demo.travelTo(at + 20 * MINUTE);
    await respond(demo, postId, author, age % 6 === 5);
    if (age % 5 === 0)
      for (const saver of named) await demo.act(saver, setSave, { postId, on: true });
  }

  demo.travelTo(demo.today);
  for (const author of named) await seedUnpublished(demo, author);
}

function seedEverydayPosts(demo: Demo, count: number): Promise<void> {
  const everyone = [demo.mentor, demo.creator, ...demo.members];
  const span = (demo.large ? 270 : 30) * DAY;

  return demo.repeat(count, async (index) => {
    demo.travelTo(demo.today - 4 * DAY - span * (1 - index / count));
    const author = everyone[Math.floor(demo.random() ** 1.5 * everyone.length)] as Viewer;
    await demo.act(author, createPost, {
      body: everydayPost(demo.pick),
      audience: demo.pick(["members", "members", "members", "public", "connections"] as const),
      submissionKey: String(index),
    });
  });
}

async function publishSample(
  demo: Demo,
  author: Viewer,
  sample: SamplePost,
  isPublic: boolean,
): Promise<number> {
  const { body, photos: alts = [], paid: paidPartnership } = sample;
  const audience = isPublic ? "public" : "members";

  const withPhotos = async (uploads: Upload[]): Promise<number> => {
    if (uploads.length < alts.length) {
      return withArtwork(demo, { field: "photos" }, (upload) => withPhotos([...uploads, upload]));
    }
    const input = { body, alts, paidPartnership, audience, submissionKey: randomToken(9) } as const;
    return (await demo.act(author, createPost, input, uploads)).id;
  };
  return withPhotos([]);
}

async function respond(
  demo: Demo,
  postId: number,
  author: Viewer,
  isReshared: boolean,
): Promise<void> {
  const others = demo.members.slice(0, 24).filter((member) => member !== author);
  const comment = (
    writer: Viewer,
    body: string,
    parentId?: number,
  ): Promise<{ id: number | null }> =>
    demo.act(writer, addComment, { postId, body, parentId, submissionKey: randomToken(9) });

  const appeal = 0.15 + demo.random() * 0.7;
  for (const fan of others) {
    if (demo.random() < appeal) await demo.act(fan, setLike, { postId, on: true });
  }

  for (const body of SAMPLE_COMMENTS.filter(() => demo.random() < appeal / 2)) {
    const { id } = await comment(demo.pick(others), body);
    if (id && demo.random() < 0.5) await comment(author, demo.pick(SAMPLE_REPLIES), id);
  }
  if (isReshared) await demo.act(others[1] as Viewer, setReshare, { postId, on: true });
}

async function seedUnpublished(demo: Demo, author: Viewer): Promise<void> {
  await demo.act(author, createPost, {
    body: "Five things I wish I had known before my first sponsored video. Number one:",
    step: "draft",
    submissionKey: "draft",
  });
  await demo.act(author, createPost, {
    body: "The new video is up. Tell me what to make next. #reels",
    publishAt: `${localDate(demo.today + 3 * DAY, author.timeZone)}T18:30`,
    submissionKey: "scheduled",
  });
}
