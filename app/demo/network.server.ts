import { DAY, HOUR } from "~/common/time";
import { acceptRequest, followMember, requestConnection } from "~/features/network/index.server";
import type { Viewer } from "~/platform/viewer.server";
import type { Demo } from "./demo.server";

export async function seedNetwork(demo: Demo): Promise<void> {
  const { admin, mentor, creator, members, large } = demo;
  const everyone = [admin, mentor, creator, ...members];
  const member = (number: number): Viewer => members[(number - 1) % members.length] as Viewer;

  const ask = (from: Viewer, to: Viewer): Promise<unknown> =>
    demo.act(from, requestConnection, { memberId: to.id });

  async function connect(from: Viewer, to: Viewer): Promise<void> {
    await ask(from, to);
    await demo.act(to, acceptRequest, { memberId: from.id });
  }

  /** Early members are picked far more often, as a few creators draw most of the followers. */
  const someoneFollowed = (): Viewer =>
    everyone[Math.floor(demo.random() ** 2 * everyone.length)] as Viewer;

  demo.travelTo(demo.today - 380 * DAY);
  await demo.repeat(Math.floor(members.length / 2), (pair) =>
    connect(member(2 * pair + 1), member(2 * pair + 2)),
  );

  for (const [round, step] of (large ? [5, 11, 37] : [5]).entries()) {
    demo.travelTo(demo.today - (360 - 20 * round) * DAY);
    await demo.repeat(members.length, (index) =>
      connect(member(index + 1), member(index + 1 + step)),
    );
  }

  for (const [index, named] of [mentor, creator, admin].entries()) {
    demo.travelTo(demo.today - (300 - index) * DAY);
    for (const number of [1, 2, 3 + index, 6 + index]) await connect(member(number), named);
  }
  await connect(creator, mentor);

  for (let round = 0; round < (large ? 24 : 6); round++) {
    demo.travelTo(demo.today - (280 - 10 * round) * DAY);
    await demo.repeat(everyone.length, async (index) => {
      const [follower, followed] = [everyone[index] as Viewer, someoneFollowed()];
      if (follower !== followed) await demo.act(follower, followMember, { memberId: followed.id });
    });
  }

  for (const [index, named] of [member(1), mentor, creator, admin].entries()) {
    demo.travelTo(demo.today - (30 - 5 * index) * HOUR);
    await ask(member(14 + index), named);
    await ask(member(21 + index), named);
    await ask(named, member(10 + index));
  }
}
