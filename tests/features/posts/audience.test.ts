import { afterAll, describe, expect, test } from "vitest";
import { postCard } from "~/features/posts/cards.server";
import { blockMember } from "~/features/visibility/index.server";
import { succeed } from "~/platform/operation.server";
import { startSite } from "../../support/site";
import { photo, sceneOn } from "./scene";

const site = await startSite();
afterAll(site.close);
const { services, db } = site;
const scene = sceneOn(services);

const authors = {
  adult: await site.member("Asha Rao"),
  minor: await site.member("Mini Shah", { age: 15 }),
  suspended: await site.member("Sus Pended"),
};
const viewers = {
  stranger: await site.member("Sam Stranger"),
  follower: await site.member("Fay Follower"),
  connection: await site.member("Con Nection"),
  blocked: await site.member("Bal Blocked"),
  blocking: await site.member("Bob Blocking"),
  "signed out": undefined,
};
type Relationship = keyof typeof viewers;

for (const author of Object.values(authors)) {
  await scene.follow(viewers.follower, author);
  for (const viewer of [viewers.connection, viewers.blocked, viewers.blocking])
    await scene.connect(viewer, author);
  await succeed(blockMember, { services, viewer: author }, { memberId: viewers.blocked.id });
  await succeed(blockMember, { services, viewer: viewers.blocking }, { memberId: author.id });
}
await services.transact((tx) => tx.db.updateTable("profiles").set({ is_public: 1 }).execute());

const MEMBERS: Relationship[] = ["stranger", "follower", "connection"];

/** Who may see each kind of post. Everyone else may not. */
const TABLE = [
  { author: "adult", audience: "public", step: "publish", seenBy: [...MEMBERS, "signed out"] },
  { author: "adult", audience: "members", step: "publish", seenBy: MEMBERS },
  { author: "adult", audience: "connections", step: "publish", seenBy: ["connection"] },
  { author: "adult", audience: "public", step: "draft", seenBy: [] },
  { author: "suspended", audience: "public", step: "publish", seenBy: [] },
  { author: "minor", audience: "members", step: "publish", seenBy: MEMBERS },
  { author: "minor", audience: "connections", step: "publish", seenBy: ["connection"] },
] as const;

const rows = [];
for (const row of TABLE) {
  const author = authors[row.author];
  const caption = `secret${row.author}${row.audience}${row.step}`;
  const id = await scene.post(
    author,
    `${caption} #monsoon`,
    { audience: row.audience, step: row.step },
    [photo()],
  );
  rows.push({ ...row, caption, id, photoId: (await postCard(db, author.id, id))?.photos?.[0]?.id });
}

await services.transact(({ db, now }) =>
  db
    .updateTable("members")
    .set({ suspended_at: now })
    .where("id", "=", authors.suspended.id)
    .execute(),
);

describe.each(rows)("$audience, by $author, at the step $step", (row) => {
  test.each(Object.keys(viewers) as Relationship[])(
    "shows to %s only where it should",
    async (relationship) => {
      const client = await site.client(viewers[relationship]);
      const author = authors[row.author];
      const shows = async (path: string) => (await client.text(path)).includes(row.caption);

      const may = (row.seenBy as readonly Relationship[]).includes(relationship);
      const asMember = may && relationship !== "signed out";
      const isPublic = may && row.audience === "public";

      expect({
        following: await shows("/dashboard/posts?tab=following"),
        discover: await shows("/dashboard/posts?tab=discover"),
        single: await shows(`/dashboard/posts/${row.id}`),
        options: await shows(`/dashboard/posts/${row.id}/options`),
        editor: await shows(`/dashboard/posts/${row.id}/edit`),
        preview: await shows(`/dashboard/preview?post=${row.id}`),
        shared: await shows(`/shared/posts/${row.id}`),
        report: await shows(`/dashboard/report?kind=post&id=${row.id}`),
        landing: await shows("/"),
        hashtag: await shows("/dashboard/hashtags/monsoon"),
        search: await shows("/dashboard/profile/search?q=monsoon&tab=posts"),
        profile: await shows(`/dashboard/view-profile/${author.id}`),
        publicPage: await shows(`/@${author.username}`),
        media: (await client.get(`/media/${row.photoId}/360.webp`)).ok,
        linkPreview: (await client.get(`/media/${row.photoId}/preview.jpg`)).ok,
      }).toEqual({
        following: asMember && relationship !== "stranger",
        // A known minor is not put before people they are not connected to.
        discover: asMember && (row.author === "adult" || relationship === "connection"),
        single: asMember,
        options: asMember,
        editor: false,
        preview: false,
        shared: isPublic,
        report: asMember,
        landing: isPublic,
        hashtag: asMember,
        search: asMember,
        profile: asMember,
        publicPage: isPublic,
        media: may,
        linkPreview: may,
      });
    },
  );
});

test("a minor cannot make a public post", async () => {
  const client = await site.client(authors.minor);
  const response = await client.post("/dashboard/create", {
    body: "Hello",
    audience: "public",
    submissionKey: "key",
  });

  expect(response.status).toBe(403);
  expect(await response.text()).toContain("A public post is for members aged 18 or more.");
});
