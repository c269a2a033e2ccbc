import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { setDigestPace } from "./digest/pace.server";
import { preferencesSchema } from "./schema";
import { CHANNELS, isChannelOn, isOffered, TOPIC_NAMES, type Channel, type Topic } from "./topics";

const savedChoices = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("notification_preferences")
    .select(["topic", "channel", "enabled"])
    .where("member_id", "=", $.memberId),
);

/** The topics that are switched on, for each channel. */
export async function chosenTopics(db: Db, memberId: number): Promise<Record<Channel, Topic[]>> {
  const saved = await savedChoices(db, { memberId });
  const on = (channel: Channel): Topic[] =>
    TOPIC_NAMES.filter((topic) => {
      const choice = saved.find((row) => row.topic === topic && row.channel === channel);
      return isChannelOn(topic, channel, choice?.enabled ?? null);
    });

  return { in_app: on("in_app"), email: on("email"), push: on("push") };
}

export const savePreferences = defineOperation({
  input: preferencesSchema,
  access: signedIn,
  run: ({ services, viewer }, { pace, ...chosen }) =>
    services.transact(async (tx) => {
      const rows = CHANNELS.flatMap((channel) =>
        TOPIC_NAMES.filter((topic) => isOffered(topic, channel)).map((topic) => ({
          member_id: viewer.id,
          topic,
          channel,
          enabled: Number(chosen[channel].includes(topic)),
        })),
      );

      await tx.db
        .insertInto("notification_preferences")
        .values(rows)
        .onConflict((conflict) =>
          conflict
            .columns(["member_id", "topic", "channel"])
            .doUpdateSet((row) => ({ enabled: row.ref("excluded.enabled") })),
        )
        .execute();
      if (pace) await setDigestPace(tx, viewer.id, pace);
    }),
});
