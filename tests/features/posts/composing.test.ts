import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "~/common/time";
import { viewerById } from "~/features/accounts/index.server";
import { postCard } from "~/features/posts/cards.server";
import { createPost } from "~/features/posts/create-post.server";
import { deletePost } from "~/features/posts/delete-post.server";
import { editablePost } from "~/features/posts/drafts.server";
import { editPost } from "~/features/posts/edit-post.server";
import { setLike, setReshare } from "~/features/posts/mark-post.server";
import { publishDraft } from "~/features/posts/publish-draft.server";
import { SOURCE_FILE } from "~/platform/media/video-job.server";
import { sample } from "../../support/files";
import { upload } from "../../support/product";
import { openScene, photo } from "./scene";

const storedFiles = (dataDir: string) =>
  readdirSync(join(dataDir, "media"), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );

describe("a new post", () => {
  test("submitted twice, even at once, is one post with one photo", async () => {
    const { asha, post, captions, db } = await openScene();
    const send = () => post(asha, "Once", { submissionKey: "key" }, [photo()]);

    expect(new Set([...(await Promise.all([send(), send()])), await send()]).size).toBe(1);
    expect(await captions(asha)).toEqual(["Once"]);
    expect(await db.selectFrom("media").select("id").execute()).toHaveLength(1);
  });

  test("typed into a form that Back brought up again is not taken for a repeat", async () => {
    const { asha, post, captions } = await openScene();
    await post(asha, "First", { submissionKey: "key", step: "preview" });
    await post(asha, "First", { submissionKey: "key" });
    await post(asha, "Second", { submissionKey: "key" });

    expect(await captions(asha)).toEqual(["Second", "First"]);
  });

  test("may have 2,200 characters as a reader counts them", async () => {
    const { asha, post, captions } = await openScene();
    await post(asha, "👨‍👩‍👧\r\n".repeat(1099) + "किकि");
    expect(await captions(asha)).toHaveLength(1);
  });

  const tags = Array.from({ length: 31 }, (_, index) => `#tag${index}`).join(" ");
  test.each([
    [{ body: " \u200b\n" }, [], "body", "Write a caption"],
    [{ body: "a".repeat(2201) }, [], "body", "at most 2,200 characters"],
    [{ body: tags }, [], "body", "at most 30 hashtags"],
    [{}, Array(11).fill(photo()), "photos", "at most 10 photos"],
    [{}, [photo(), photo("cut-short.jpg")], "photos", "cut-short.jpg is damaged"],
    [{}, [photo("voice-note.opus")], "photos", "is not a photo"],
    [{}, [photo(), upload("video", sample("hdr-hevc.mov"))], "photos", "not both"],
    [{ publishAt: "2027-02-25T11:59" }, [], "publishAt", "That time has passed"],
    [{ publishAt: "2027-02-30T12:00" }, [], "publishAt", "Enter a date and a time"],
    [{ publishAt: "2029-01-01T12:00" }, [], "publishAt", "within 365 days"],
  ])(
    "is refused with its cause and leaves nothing behind (%#)",
    async (details, uploads, field, message) => {
      const { asha, attempt, db, dataDir } = await openScene();
      const input = { body: "Hello", submissionKey: "key", ...details };

      expect(await attempt(asha, createPost, input, uploads)).toMatchObject({
        field,
        message: expect.stringContaining(message),
      });
      expect(await db.selectFrom("posts").select("id").execute()).toEqual([]);
      expect(storedFiles(dataDir)).toEqual([]);
    },
  );

  test("that is public asks for an unknown age, and a minor cannot answer again", async () => {
    const { member, attempt, db } = await openScene();
    const input = { body: "Hello", audience: "public", submissionKey: "key" } as const;
    const [adult, minor] = [
      await member("Dev Shah", { age: undefined }),
      await member("Esha Nair", { age: undefined }),
    ];

    expect(await attempt(adult, createPost, input)).toMatchObject({ field: "age" });
    expect(await attempt(adult, createPost, { ...input, age: "18" })).toMatchObject({
      standing: "published",
    });

    expect(await attempt(minor, createPost, { ...input, age: "17" })).toMatchObject({
      field: "audience",
    });
    expect(
      await attempt(await viewerById(db, minor.id), createPost, { ...input, age: "30" }),
    ).toMatchObject({ field: "audience" });
  });
});

describe("a post that is not published", () => {
  test("is its author's alone, and mentions nobody until it goes out", async () => {
    const { asha, bela, post, db, act, attempt, notifications } = await openScene();
    const postId = await post(asha, `Hi @${bela.username}`, { step: "draft" });

    expect(await postCard(db, bela.id, postId)).toBeUndefined();
    expect(await editablePost(db, bela, postId)).toBeUndefined();
    for (const operation of [publishDraft, editPost, deletePost, setLike]) {
      expect(await attempt(bela, operation, { postId, body: "Mine", on: true })).toMatchObject({
        refused: "not-found",
      });
    }
    expect(await notifications(bela)).toEqual([]);

    await act(asha, publishDraft, { postId });
    await act(asha, publishDraft, { postId });
    expect(await notifications(bela)).toEqual(["mention"]);
  });

  test("goes out at its time on the author's clock, above posts made meanwhile", async () => {
    const { asha, post, captions, clock, runJobs, notifications } = await openScene();
    await post(asha, "Scheduled", { publishAt: "2027-02-25T14:00" });
    await post(asha, "Meanwhile");

    clock.now += 2 * HOUR - 1;
    await runJobs();
    expect(await captions(asha)).toEqual(["Meanwhile"]);

    clock.now += 1;
    await runJobs();
    expect(await captions(asha)).toEqual(["Scheduled", "Meanwhile"]);
    expect(await notifications(asha)).toEqual(["status_update"]);
  });

  test("stays back once it is moved later, made a draft or deleted", async () => {
    const { asha, post, captions, clock, runJobs, act } = await openScene();
    const publishAt = "2027-02-25T14:00";
    const schedule = () => post(asha, "Soon", { publishAt });

    await act(asha, editPost, {
      postId: await schedule(),
      body: "Moved",
      publishAt: "2027-02-26T11:00",
    });
    await act(asha, editPost, {
      postId: await schedule(),
      body: "Draft",
      publishAt,
      step: "draft",
    });
    await act(asha, deletePost, { postId: await schedule() });

    clock.now += 3 * HOUR;
    await runJobs();
    expect(await captions(asha)).toEqual([]);
    clock.now += DAY;
    await runJobs();
    expect(await captions(asha)).toEqual(["Moved"]);
  });

  test("waits for its video, and goes back to drafts if that cannot be prepared", async () => {
    const { asha, post, captions, db, services, runJobs, attempt, notifications } =
      await openScene();
    const postId = await post(asha, "Clip", {}, [
      upload("video", sample("silent-variable-rate.mp4")),
    ]);
    expect(await captions(asha)).toEqual([]);

    const video = (await postCard(db, asha.id, postId))?.video;
    const spoilt = join(services.config.DATA_DIR, "tmp", "spoilt");
    writeFileSync(spoilt, "not a video");
    await services.storage.put(video?.id ?? "", SOURCE_FILE, spoilt);
    await runJobs();

    expect(await editablePost(db, asha, postId)).toMatchObject({ isDraft: true });
    expect(await notifications(asha)).toEqual(["status_update"]);
    expect(await attempt(asha, publishDraft, { postId })).toMatchObject({ refused: "invalid" });

    await attempt(asha, editPost, { postId, body: "No clip", removeVideo: true });
    expect(await captions(asha)).toEqual(["No clip"]);
  });
});

describe("editing a post", () => {
  test("describes, reorders, removes and adds photos, and takes nobody else's", async () => {
    const { asha, bela, post, db, act } = await openScene();
    const photosOf = async (id: number) => (await postCard(db, asha.id, id))?.photos ?? [];
    const postId = await post(asha, "Photos", { alts: ["a", "b", "c"] }, [
      photo(),
      photo(),
      photo(),
    ]);
    const [first, second, third] = await photosOf(postId);
    const [foreign] = await photosOf(await post(bela, "", {}, [photo()]));

    const kept = [
      { ...first, position: 1 },
      { ...second, position: 2, remove: true },
      { ...third, position: 1, alt: "now first" },
      { ...foreign, position: 4 },
    ];
    for (let time = 0; time < 2; time++)
      await act(asha, editPost, { postId, body: "Photos", kept, alts: ["new"] }, [photo()]);

    expect((await photosOf(postId)).map(({ alt }) => alt)).toEqual(["now first", "a", "new"]);
    expect(await db.selectFrom("media").select("id").execute()).toHaveLength(4);
  });

  test("changes its hashtags, tells only newly mentioned members, and says Edited", async () => {
    const { asha, bela, chand, post, db, act, notifications } = await openScene();
    const postId = await post(asha, `#old @${bela.username}`);
    await act(asha, editPost, { postId, body: `#new @${bela.username} @${chand.username}` });

    expect(await db.selectFrom("post_hashtags").select("tag").execute()).toEqual([{ tag: "new" }]);
    expect([await notifications(bela), await notifications(chand)]).toEqual([
      ["mention"],
      ["mention"],
    ]);
    expect(await postCard(db, bela.id, postId)).toMatchObject({ edited: true });

    await act(asha, editPost, { postId, body: `@${chand.username}`, audience: "connections" });
    expect([await notifications(bela), await notifications(chand)]).toEqual([[], []]);
  });

  test("to a narrower audience takes it out of the feeds that a reshare reached", async () => {
    const { asha, bela, chand, post, follow, captions, act } = await openScene();
    await follow(chand, bela);
    const postId = await post(asha, "Open");
    await act(bela, setReshare, { postId, on: true });

    await act(asha, editPost, { postId, body: "Closed", audience: "connections" });
    expect([await captions(bela), await captions(chand)]).toEqual([[], []]);
  });
});

test("a mention outside the audience tells nobody", async () => {
  const { asha, bela, post, notifications } = await openScene();
  await post(asha, `About @${bela.username}`, { audience: "connections" });
  expect(await notifications(bela)).toEqual([]);
});

test("deleting a post removes its files, reshares and notifications", async () => {
  const { asha, bela, post, act, captions, notifications, runJobs, dataDir } = await openScene();
  const postId = await post(asha, "Going", {}, [photo()]);
  await act(bela, setReshare, { postId, on: true });

  await act(asha, deletePost, { postId });
  await runJobs();
  expect([await captions(bela), await notifications(asha), storedFiles(dataDir)]).toEqual([
    [],
    [],
    [],
  ]);
});
