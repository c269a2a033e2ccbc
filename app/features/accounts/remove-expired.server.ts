import { HOUR } from "~/common/time";
import { defineJob } from "~/platform/jobs/job.server";
import { endSessions } from "./sessions.server";

export const removeExpiredSessionsAndLinks = defineJob({
  name: "remove-expired-sessions-and-links",
  every: HOUR,
  run: (services) =>
    services.transact(async (tx) => {
      await endSessions(tx, { expiredBy: tx.now });
      await tx.db.deleteFrom("account_links").where("expires_at", "<=", tx.now).execute();
    }),
});
