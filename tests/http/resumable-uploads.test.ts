import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request as httpRequest } from "node:http";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { MEGABYTE } from "~/common/media";
import { newMediaId, recordMedia } from "~/platform/media/library.server";
import { recordVideo, withVideo } from "~/platform/media/videos.server";
import { refuse } from "~/platform/refusal.server";
import { sample } from "../support/files";
import { startSite } from "../support/site";
import { keepVideo } from "../support/videos";

const site = await startSite();
afterAll(site.close);

const CLIP = readFileSync(sample("sideways-with-gps.mov"));
const PIECE = { "content-type": "application/offset+octet-stream" };
const PATIENTLY = { timeout: 30_000 };

async function uploader() {
  const member = await site.member("Asha Rao");
  const client = await site.client(member);
  const common = { "tus-resumable": "1.0.0", "x-csrf-token": await client.csrf() };

  const tus = (method: string, path: string, headers = {}, body?: Buffer) =>
    client.request(path, { method, headers: { ...common, ...headers }, body: body as BodyInit });
  const create = (bytes: number) =>
    tus("POST", "/uploads", {
      "upload-length": String(bytes),
      "upload-metadata": `name ${Buffer.from("छुट्टी.mov").toString("base64")}`,
    });

  const path = String((await create(CLIP.length)).headers.get("Location"));
  return {
    member,
    client,
    common,
    tus,
    create,
    path,
    id: path.split("/").at(-1) as string,
    offset: async () => Number((await tus("HEAD", path)).headers.get("Upload-Offset")),
    send: (from: number, to?: number) =>
      tus("PATCH", path, { ...PIECE, "upload-offset": String(from) }, CLIP.subarray(from, to)),
  };
}

const leftovers = (id: string) =>
  readdirSync(join(site.dataDir, "tmp")).filter((name) => name.startsWith(id));

test("an upload resumes after a dropped connection and a crash, and then plays in ranges", async () => {
  const { member, client, common, path, id, offset, send } = await uploader();

  const dropped = httpRequest(new URL(path, site.url), {
    method: "PATCH",
    headers: {
      ...common,
      ...PIECE,
      cookie: client.cookie(),
      "upload-offset": 0,
      "content-length": CLIP.length,
    },
  });
  dropped.write(CLIP.subarray(0, 10_000));
  await expect
    .poll(() => readFileSync(join(site.dataDir, "tmp", id)).length, PATIENTLY)
    .toBe(10_000);
  await once(dropped.destroy(), "error");
  expect(await offset()).toBe(10_000);
  expect(site.output()).not.toContain('"level":50');

  expect(await keepVideo(site.services, member, [], id)).toMatchObject({
    message: "छुट्टी.mov has not finished uploading.",
  });
  await site.restart("SIGKILL");
  expect((await send(await offset())).status).toBe(204);

  const videoId = await keepVideo(site.services, member, [], id);
  await expect
    .poll(async () => (await (await client.get(`/videos/${videoId}`)).json()).state, PATIENTLY)
    .toBe("ready");
  await expect.poll(() => leftovers(id), PATIENTLY).toEqual([]);

  const file = `/media/${videoId}/video.mp4`;
  const part = await client.get(file, { headers: { range: "bytes=4-7" } });
  expect([part.status, part.headers.get("Content-Type"), await part.text()]).toEqual([
    206,
    "video/mp4",
    "ftyp",
  ]);

  const stranger = await site.client(await site.member("Ravi Das"));
  expect((await stranger.get(file)).status).toBe(404);
  expect((await stranger.get(`/videos/${videoId}`)).status).toBe(404);
});

test("a refused form keeps its upload for the next attempt", async () => {
  const { member, id, send } = await uploader();
  await send(0);

  await withVideo({ services: site.services, viewer: member }, id, (video) =>
    site.services.transact(async (tx) => {
      if (video) await recordVideo(tx, video, { ownerId: member.id, purpose: "test" });
      return refuse("invalid", "Something else is wrong");
    }),
  );
  expect(await keepVideo(site.services, member, [], id)).toEqual(expect.any(String));
});

test("another member can neither see, continue, cancel nor post an upload", async () => {
  const { path, id, send, offset } = await uploader();
  const other = await uploader();
  await send(0);

  for (const method of ["GET", "HEAD", "PATCH", "DELETE"]) {
    expect((await other.tus(method, path, { ...PIECE, "upload-offset": "0" })).status).toBe(404);
  }
  expect(await keepVideo(site.services, other.member, [], id)).toMatchObject({ field: "video" });
  expect(await offset()).toBe(CLIP.length);
});

test("every request needs the CSRF token, and the original is never served back", async () => {
  const { tus, path } = await uploader();
  for (const method of ["POST", "HEAD", "PATCH", "DELETE"]) {
    expect((await tus(method, path, { "x-csrf-token": "" })).status).toBe(403);
  }
  expect((await tus("GET", path)).status).toBe(404);
});

test("the size limit is enforced before and while the file is sent", async () => {
  const { tus, create, path } = await uploader();

  expect(await (await create(501 * MEGABYTE)).text()).toBe(
    "छुट्टी.mov is larger than the 500 MB limit",
  );
  expect((await tus("POST", "/uploads", { "upload-defer-length": "1" })).status).toBe(400);
  const tooMuch = Buffer.concat([CLIP, CLIP]);
  expect((await tus("PATCH", path, { ...PIECE, "upload-offset": "0" }, tooMuch)).status).toBe(413);
});

test("unfinished uploads count towards a member's storage until they are cancelled", async () => {
  const { member, tus, create } = await uploader();
  const stored = {
    id: newMediaId(),
    kind: "photo",
    width: 1,
    height: 1,
    bytes: 4500 * MEGABYTE,
  } as const;
  await site.services.transact((tx) =>
    recordMedia(tx, [stored], { ownerId: member.id, purpose: "test" }),
  );

  const first = await create(400 * MEGABYTE);
  expect(await (await create(400 * MEGABYTE)).text()).toContain("5 GB");
  await tus("DELETE", String(first.headers.get("Location")));
  expect((await create(400 * MEGABYTE)).status).toBe(201);
});

test("an expired upload is refused, and then removed", async () => {
  const { member, id, send } = await uploader();
  await send(0, 100);
  await site.services.transact(({ db }) =>
    db.updateTable("resumable_uploads").set({ expires_at: 1 }).where("id", "=", id).execute(),
  );

  expect((await send(100)).status).toBe(404);
  expect(await keepVideo(site.services, member, [], id)).toMatchObject({
    message: "That upload has expired. Choose the file again.",
  });
  await site.restart();
  await expect.poll(() => leftovers(id), PATIENTLY).toEqual([]);
});
