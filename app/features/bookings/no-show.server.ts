import { admin } from "~/features/accounts/index.server";
import { notify } from "~/features/notifications/index.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import type { Transaction } from "~/platform/transaction.server";
import { actOnBooking } from "./act-on-booking.server";
import { updateBooking } from "./booking.server";
import { followUp } from "./follow-up.server";
import { otherSide } from "./lifecycle";
import { NO_SHOWS_PATH } from "./paths";
import { accountSchema, rulingSchema } from "./schema";

export const reportNoShow = defineOperation({
  input: accountSchema,
  access: signedIn,
  run: (caller, { bookingId, account }) =>
    actOnBooking(caller, "no-show", bookingId, async (tx, _, by) => {
      await tx.db
        .insertInto("no_show_reports")
        .values({
          booking_id: bookingId,
          absent: otherSide(by),
          account,
          status: "reported",
          reported_at: tx.now,
        })
        .execute();

      const booking = await updateBooking(tx, bookingId, { state: "no-show" });
      await followUp(tx, booking, { event: "no-show", by, reason: account });
    }),
});

export const contestNoShow = defineOperation({
  input: accountSchema,
  access: signedIn,
  run: (caller, { bookingId, account }) =>
    actOnBooking(caller, "contest", bookingId, async (tx, booking, by) => {
      await tx.db
        .updateTable("no_show_reports")
        .set({ status: "contested", objection: account })
        .where("booking_id", "=", bookingId)
        .execute();

      await followUp(tx, booking, { event: "contested", by });
      await tellAdmins(tx, bookingId);
    }),
});

async function tellAdmins(tx: Transaction, bookingId: number): Promise<void> {
  for (const { id } of await tx.db
    .selectFrom("members")
    .select("id")
    .where("role", "=", "admin")
    .execute()) {
    await notify(tx, {
      type: "status_update",
      to: id,
      message: "A contested no-show is waiting for a decision",
      targetUrl: NO_SHOWS_PATH,
      key: `no-show:${bookingId}`,
    });
  }
}

export const ruleOnNoShow = defineOperation({
  input: rulingSchema,
  access: admin,
  run: ({ services }, { bookingId, ruling }) =>
    services.transact(async (tx) => {
      const decided = await tx.db
        .updateTable("no_show_reports")
        .set({ status: ruling })
        .where("booking_id", "=", bookingId)
        .where("status", "=", "contested")
        .returning("booking_id")
        .executeTakeFirst();
      if (!decided) return refuse("conflict", "That report is not waiting for a decision.");

      const booking = await updateBooking(tx, bookingId, {
        state: ruling === "upheld" ? "no-show" : "completed",
      });
      return followUp(tx, booking, { event: ruling, by: null });
    }),
});
