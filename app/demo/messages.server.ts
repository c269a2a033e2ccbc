import { DAY, HOUR, MINUTE } from "~/common/time";
import { markRead } from "~/features/messages/mark-read.server";
import { answerRequest } from "~/features/messages/requests.server";
import { sendMessage } from "~/features/messages/send-message.server";
import { newestPublicPosts } from "~/features/posts/index.server";
import { randomToken } from "~/platform/tokens.server";
import type { Viewer } from "~/platform/viewer.server";
import { withArtwork } from "./artwork.server";
import type { Demo } from "./demo.server";
import { CHATS, REQUESTS } from "./message-scripts";

const LARGE = { linesForEachPair: 80, acquaintances: 30 };

export async function seedMessages(demo: Demo): Promise<void> {
  const { admin, mentor, creator, today } = demo;
  const [first, second] = [member(demo, 1), member(demo, 2)];
  if (demo.large) await seedVolume(demo);

  await chat(demo, [admin, first], CHATS.welcome, today - 12 * DAY);
  await chat(demo, [admin, second], CHATS.welcome, today - 9 * DAY);
  await chat(demo, [member(demo, 3), member(demo, 4)], CHATS.gear, today - 6 * DAY);
  await chat(demo, [first, member(demo, 6)], CHATS.gear, today - 4 * DAY);
  await chat(demo, [creator, mentor], CHATS.rates, today - 3 * DAY);
  await chat(demo, [first, mentor], CHATS.rates, today - 2 * DAY);
  await chat(demo, [first, second], CHATS.collab, today - 27 * HOUR);
  await chat(demo, [second, creator], CHATS.captions, today - 8 * HOUR);
  await chat(demo, [first, creator], CHATS.captions, today - 5 * HOUR);
  await seedUnread(demo);
}

function member({ members }: Demo, number: number): Viewer {
  return members[number - 1] as Viewer;
}

function to(
  receiver: Viewer,
  content: string,
): { receiver_id: number; content: string; temp_id: string } {
  return { receiver_id: receiver.id, content, temp_id: randomToken(9) };
}

function say(demo: Demo, [one, other]: [Viewer, Viewer], line: string): Promise<unknown> {
  return line.startsWith("> ")
    ? demo.act(other, sendMessage, to(one, line.slice(2)))
    : demo.act(one, sendMessage, to(other, line));
}

async function readAll(demo: Demo, [one, other]: [Viewer, Viewer]): Promise<void> {
  await demo.act(one, markRead, { other_user_id: other.id });
  await demo.act(other, markRead, { other_user_id: one.id });
}

async function chat(
  demo: Demo,
  pair: [Viewer, Viewer],
  lines: string[],
  from: number,
): Promise<void> {
  for (const [index, line] of lines.entries()) {
    demo.travelTo(from + (index + demo.random()) * 3 * MINUTE);
    await say(demo, pair, line);
  }
  await readAll(demo, pair);
}

/** Leaves each of the named accounts something new: a request, a photo or a shared post. */
async function seedUnread(demo: Demo): Promise<void> {
  const { admin, mentor, creator, today } = demo;
  const [first, second] = [member(demo, 1), member(demo, 2)];

  for (const [index, named] of [first, mentor, creator, admin].entries()) {
    demo.travelTo(today - (3 + index) * HOUR);
    await demo.act(member(demo, 16 + index), sendMessage, to(named, demo.pick(REQUESTS)));
  }

  demo.travelTo(today - 50 * MINUTE);
  for (const post of await newestPublicPosts(demo.services.db, first.id, 1)) {
    const note = to(second, "Something like this for the opening shot?");
    await demo.act(first, sendMessage, { ...note, post_id: post.id });
  }
  await readAll(demo, [first, second]);

  demo.travelTo(today - 20 * MINUTE);
  await withArtwork(demo, { field: "photo" }, (photo) =>
    demo.act(second, sendMessage, to(first, "Or this, for the cover"), [photo]),
  );
  await demo.act(creator, sendMessage, to(mentor, "They said yes to the full quote!"));
}

async function seedVolume(demo: Demo): Promise<void> {
  const lines = Object.values(CHATS).flat();
  const pairCount = Math.floor(demo.members.length / 2);
  const pair = (index: number): [Viewer, Viewer] => [
    member(demo, 2 * index + 1),
    member(demo, 2 * index + 2),
  ];

  for (let round = 0; round < LARGE.linesForEachPair; round++) {
    demo.travelTo(demo.today - 60 * DAY + round * 9 * HOUR);
    await demo.repeat(pairCount, (index) =>
      say(demo, pair(index), lines[round % lines.length] ?? ""),
    );
  }
  await demo.repeat(pairCount, (index) => readAll(demo, pair(index)));

  for (let index = 0; index < LARGE.acquaintances; index++) {
    const [stranger, first] = [member(demo, 100 + index), member(demo, 1)];
    demo.travelTo(demo.today - 29 * DAY + index * 12 * HOUR);
    await demo.act(stranger, sendMessage, to(first, demo.pick(REQUESTS)));
    await demo.act(first, answerRequest, { other_user_id: stranger.id, answer: "accept" });
    await chat(demo, [stranger, first], CHATS.gear, demo.services.now() + HOUR);
  }
}
