import { admin } from "~/features/accounts/index.server";
import { notify } from "~/features/notifications/index.server";
import { defineOperation } from "~/platform/operation.server";
import type { Transaction } from "~/platform/transaction.server";
import { reportIdSchema } from "./schema";

export const handleReport = defineOperation({
  input: reportIdSchema,
  access: admin,
  run: ({ services, viewer }, { reportId }) =>
    services.transact((tx) => closeReport(tx, reportId, viewer.id)),
});

/** Tells the reporter, unless it was closed already. */
export async function closeReport(
  tx: Transaction,
  reportId: number,
  adminId: number,
): Promise<void> {
  const report = await tx.db
    .updateTable("reports")
    .set({ handled_at: tx.now, handled_by: adminId })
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
}
