import type { Socket } from "socket.io-client";
import type { Viewer } from "~/platform/viewer.server";
import { nextEvent } from "../../support/client";
import { messageTo } from "../../support/messages";
import type { Bench } from "../bench";

const PAIRS = 16;
const CROWD = 2000;
const TEXT = "Shall we shoot the second part on Sunday morning?";

interface Talker {
  member: Viewer;
  socket: Socket;
}

export default async function (bench: Bench) {
  const second = await bench.member("member2");
  await bench.page("Conversation list", "/dashboard/messages");
  await bench.page("Conversation, 50 messages", `/dashboard/message/${second.id}`);

  const talkers = await connectMembers(bench, 1, 2 * PAIRS);
  await exchange(talkers, bench.warmUpSeconds);

  const cpuBefore = bench.serverCpuMs();
  const storedBefore = await countStored(bench);
  const delays = await exchange(talkers, bench.seconds);
  const milliseconds = (bench.serverCpuMs() - cpuBefore) / delays.length;
  if ((await countStored(bench)) - storedBefore !== delays.length) {
    throw new Error("The messages stored are not the ones delivered");
  }

  bench.report({
    name: "Message stored and delivered",
    value: milliseconds / bench.y,
    unit: "Y",
    target: 0.45,
    detail: `${milliseconds.toFixed(3)} CPU ms, ${Math.round(delays.length / bench.seconds)}/s`,
  });
  reportDelays(bench, "Message delivery, p99", delays);

  const crowd = await connectMembers(bench, 2 * PAIRS + 1, CROWD - 2 * PAIRS);
  reportDelays(
    bench,
    "Message delivery, p99, 2,000 connected",
    await exchange(talkers, bench.seconds),
  );
  bench.report({
    name: "Memory, 2,000 members connected",
    value: bench.serverMemoryMiB(),
    unit: "MiB",
    target: 350,
  });

  for (const { socket } of [...talkers, ...crowd]) socket.close();
}

async function connectMembers(bench: Bench, first: number, count: number) {
  async function connectOne(number: number): Promise<Talker> {
    const member = await bench.member(`member${number}`);
    return { member, socket: await (await bench.site.client(member)).socket() };
  }

  const talkers: Talker[] = [];
  while (talkers.length < count) {
    const length = Math.min(50, count - talkers.length);
    const from = first + talkers.length;
    talkers.push(
      ...(await Promise.all(Array.from({ length }, (_, index) => connectOne(from + index)))),
    );
  }
  return talkers;
}

/** One of each pair sends back to back. Returns each message's milliseconds from send to receipt. */
async function exchange(talkers: Talker[], seconds: number) {
  const end = performance.now() + seconds * 1000;
  const delays: number[] = [];

  async function talk(sender: Talker, receiver: Talker) {
    while (performance.now() < end) {
      const start = performance.now();
      sender.socket.emit("send_direct_message", messageTo(receiver.member, TEXT));
      await Promise.all([
        nextEvent(sender.socket, "message_sent_confirmation"),
        nextEvent(receiver.socket, "receive_direct_message").then(() =>
          delays.push(performance.now() - start),
        ),
      ]);
    }
  }

  await Promise.all(
    Array.from({ length: PAIRS }, (_, pair) => talk(talkers[2 * pair], talkers[2 * pair + 1])),
  );
  return delays;
}

function reportDelays(bench: Bench, name: string, delays: number[]) {
  const sorted = delays.toSorted((one, other) => one - other);
  const at = (share: number) => sorted[Math.floor(sorted.length * share)];
  bench.report({
    name,
    value: at(0.99),
    unit: "ms",
    target: 50,
    detail: `median ${at(0.5).toFixed(1)} ms`,
  });
}

async function countStored({ site }: Bench) {
  const { total } = await site.db
    .selectFrom("messages")
    .select(({ fn }) => fn.countAll<number>().as("total"))
    .executeTakeFirstOrThrow();
  return total;
}
