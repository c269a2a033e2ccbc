import type { z } from "zod";
import { afterAll, describe, expect, test } from "vitest";
import { profilePath } from "~/common/paths";
import { followMember } from "~/features/network/index.server";
import { createPost } from "~/features/posts/create-post.server";
import {
  closePublicPage,
  findProfile,
  openPublicPage,
  type Profile,
} from "~/features/profiles/index.server";
import { blockMember } from "~/features/visibility/index.server";
import { attempt, succeed, type Operation } from "~/platform/operation.server";
import type { Viewer } from "~/platform/viewer.server";
import { nextEvent } from "../../support/client";
import { sample } from "../../support/files";
import { makeMentor } from "../../support/mentors";
import { connect, fillProfile } from "../../support/network";
import { upload } from "../../support/product";
import { startSite } from "../../support/site";

const site = await startSite();
afterAll(site.close);
const { services } = site;

const act = <Schema extends z.ZodTypeAny>(
  viewer: Viewer,
  operation: Operation<Schema, unknown>,
  input: z.input<Schema>,
) => succeed(operation, { services, viewer }, input);

async function memberWithPicture(name: string, details = {}) {
  const member = await site.member(name, details);
  await fillProfile(services, member, { bio: 'Says "hi" <script>' }, [
    upload("avatar", sample("sideways-with-gps.jpg")),
  ]);
  const { avatarId } = (await findProfile(site.db, member.id, member.id)) as Profile;
  return { ...member, picture: `/media/${avatarId}/preview.jpg` };
}

const AUDIENCES = ["public", "members", "connections"] as const;
const author = await memberWithPicture("Asha Rao", { username: "asha" });
await act(author, openPublicPage, {});
for (const audience of AUDIENCES) {
  await act(author, createPost, {
    body: `only-for-${audience}`,
    audience,
    submissionKey: audience,
  });
}

const viewers = {
  author,
  stranger: await site.member("A Stranger"),
  follower: await site.member("A Follower"),
  connection: await site.member("A Connection"),
  blocked: await site.member("Is Blocked"),
  blocking: await site.member("Is Blocking"),
  visitor: undefined,
};
await act(viewers.follower, followMember, { memberId: author.id });
await connect(services, author, viewers.connection);
await act(author, blockMember, { memberId: viewers.blocked.id });
await act(viewers.blocking, blockMember, { memberId: author.id });

/** The audiences of the posts on a page, or its status if it does not open. */
async function postsOn(path: string, viewer?: Viewer) {
  const response = await (await site.client(viewer)).get(path);
  const html = await response.text();
  return response.ok
    ? AUDIENCES.filter((audience) => html.includes(`only-for-${audience}`))
    : response.status;
}

test.each([
  ["stranger", ["public", "members"], ["public"], 200],
  ["follower", ["public", "members"], ["public"], 200],
  ["connection", AUDIENCES, ["public"], 200],
  ["author", ["public", "members"], ["public"], 200],
  ["blocked", 404, 404, 404],
  ["blocking", 404, 404, 404],
  ["visitor", 302, ["public"], 200],
] as const)(
  "%s gets %j on the profile, %j on the public page and %i for the picture",
  async (who, profile, publicPage, picture) => {
    expect(await postsOn(profilePath(author.id), viewers[who])).toEqual(profile);
    expect(await postsOn("/@asha", viewers[who])).toEqual(publicPage);
    expect((await (await site.client(viewers[who])).get(author.picture)).status).toBe(picture);
  },
);

test("a member's own profile has all their posts", async () => {
  expect(await postsOn("/dashboard/profile", author)).toEqual(AUDIENCES);
});

test("a mentor's profile leads with their offer, and pages through every post once", async () => {
  const mentor = await site.member("Meera Krishnan");
  await makeMentor(services, mentor);
  const bodies = Array.from({ length: 18 }, (_, index) => `numbered-${index}`);
  for (const body of bodies) await act(mentor, createPost, { body, submissionKey: body });
  const client = await site.client(viewers.stranger);

  const pages: string[] = [];
  for (let path: string | undefined = profilePath(mentor.id); path;) {
    const html: string = await client.text(path);
    pages.push(html.slice(0, html.indexOf("</main>")));
    path = /href="([^"]+)" rel="next"/.exec(html)?.[1];
  }

  expect(pages.map((html) => html.includes("Continue Booking"))).toEqual([true, false, false]);
  expect(pages.join().match(/numbered-\d+/g)).toEqual(bodies.toReversed());
});

test("no page of people carries another member's e-mail address", async () => {
  const client = await site.client(viewers.connection);
  const profile = profilePath(author.id);
  for (const path of [
    profile,
    `${profile}/followers`,
    `${profile}/following`,
    "/@asha",
    "/dashboard/connect",
    "/dashboard/connect?tab=connections",
  ]) {
    const html = await client.text(path);
    expect(html, path).toMatch(/Asha Rao|A Stranger/);
    expect(html, path).not.toContain("example.test");
  }
});

describe("a public page", () => {
  test("has Open Graph tags in which the member's text stays text", async () => {
    const html = await (await site.client()).text("/@asha");

    expect(html).toContain('<meta property="og:title" content="Asha Rao (@asha)"/>');
    expect(html).toContain(
      '<meta property="og:description" content="Says &quot;hi&quot; &lt;script&gt;"/>',
    );
    expect(html).toContain(`<meta property="og:image" content="${site.url}${author.picture}"/>`);
    expect(html).not.toContain("<script>");
  });

  test("and its picture are open to visitors only while it is switched on", async () => {
    const bina = await memberWithPicture("Bina Das", { username: "bina" });
    const visitor = await site.client();
    const statuses = () =>
      Promise.all(["/@bina", bina.picture].map(async (path) => (await visitor.get(path)).status));

    expect(await statuses()).toEqual([404, 404]);
    await act(bina, openPublicPage, {});
    expect(await statuses()).toEqual([200, 200]);
    await act(bina, closePublicPage, {});
    expect(await statuses()).toEqual([404, 404]);

    await act(bina, createPost, { body: "Hello", audience: "public", submissionKey: "key" });
    expect(await statuses()).toEqual([404, 200]);
  });

  test.each([
    [{ age: 17 }, "forbidden"],
    [{ age: undefined }, "age-unknown"],
    [{ username: undefined }, "invalid"],
  ])("is refused for a member with %j", async (details, refused) => {
    const viewer = await site.member("Chand Khan", details);
    expect(await attempt(openPublicPage, { services, viewer }, {})).toMatchObject({ refused });
  });
});

test.each([
  "/asha",
  "/@",
  "/@nobody",
  "/dashboard/view-profile/abc",
  "/dashboard/view-profile/99999",
  `/dashboard/view-profile/${author.id}/friends`,
  "/dashboard/block/99999",
  "/dashboard/connect/remove/99999",
  "/dashboard/report",
  "/dashboard/report?kind=constructor&id=1",
  "/dashboard/report?kind=post&id=3",
])("%s is not found", async (path) => {
  expect((await (await site.client(viewers.stranger)).get(path)).status).toBe(404);
});

test("a posted request reaches the other member's socket, and a bad one comes back as a notice", async () => {
  const [sender, receiver] = [await site.member("Dev Rao"), await site.member("Esha Nair")];
  const client = await site.client(sender);
  const socket = await (await site.client(receiver)).socket();
  const removed = nextEvent(socket, "recommendation_item_removed");

  await client.post("/dashboard/connect", { intent: "connect", memberId: receiver.id });
  expect(await removed).toEqual({ user_id: sender.id });
  socket.close();

  await client.post("/dashboard/connect", { intent: "connect", memberId: "abc" });
  expect(await client.text("/dashboard/connect")).toContain("That item does not exist");
});
