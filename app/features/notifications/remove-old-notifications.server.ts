import { DAY } from "~/common/time";
import { defineJob } from "~/platform/jobs/job.server";

const KEPT_FOR = 90 * DAY;
/** Small enough that other writes are not kept waiting. */
const BATCH = 500;

export const removeOldNotifications = defineJob({
  name: "remove-old-notifications",
  every: DAY,
  async run({ db, transact, now }, _, { signal }) {
    const cutOff = now() - KEPT_FOR;

    for (let after = 0; !signal.aborted;) {
      const old = await db
        .selectFrom("notifications")
        .select("id")
        .where("id", ">", after)
        .where("created_at", "<", cutOff)
        .orderBy("id")
        .limit(BATCH)
        .execute();
      const ids = old.map(({ id }) => id);
      if (ids.length === 0) return;

      await transact((tx) =>
        tx.db
          .deleteFrom("notifications")
          .where("id", "in", ids)
          .where("created_at", "<", cutOff)
          .execute(),
      );
      after = Math.max(...ids);
    }
  },
});
