import { HOUR } from "~/common/time";
import { notify } from "~/features/notifications/index.server";
import { defineJob } from "~/platform/jobs/job.server";
import { CONFIGURATION_PATH } from "./paths";
import { describeRule } from "./scheduling/wording";

/** A mentor who never opens the configuration would otherwise drop out of the directory unawares. */
export const warnOfEndingRules = defineJob({
  name: "warn-of-ending-rules",
  every: 6 * HOUR,
  run: (services) =>
    services.transact(async (tx) => {
      const ending = await tx.db
        .updateTable("availability_rules")
        .set({ warn_at: null })
        .where("warn_at", "<=", tx.now)
        .returning(["id", "mentor_id", "start_date", "pattern"])
        .execute();

      for (const rule of ending) {
        await notify(tx, {
          type: "status_update",
          to: rule.mentor_id,
          message: "One of your repeating time slots ends soon",
          content: describeRule({ startDate: rule.start_date, pattern: JSON.parse(rule.pattern) }),
          targetUrl: CONFIGURATION_PATH,
          key: `availability-rule:${rule.id}`,
        });
      }
    }),
});
