import { admin } from "~/features/accounts/index.server";
import { notify } from "~/features/notifications/index.server";
import { defineOperation } from "~/platform/operation.server";
import { handleReportSchema } from "./schema";

export const handleReport = defineOperation({
  input: handleReportSchema,
  access: admin,
  run: ({ services, viewer }, { reportId }) =>
    services.transact(async (tx) => {
      const report = await tx.db
        .updateTable("reports")
        .set({ handled_at: tx.now, handled_by: viewer.id })
        .where("id", "=", reportId)
        .where("handled_at", "is", null)
        .returning(["reporter_id", "kind"])
        .executeTakeFirst();
      if (!report) return;

      await notify(tx, {
        type: "status_update",
        to: report.reporter_id,
        message: `An admin has reviewed your report about a ${report.kind}`,
      });
    }),
});
