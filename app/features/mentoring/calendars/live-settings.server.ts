import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { updateMember } from "~/features/accounts/index.server";
import { enqueue } from "~/platform/jobs/job.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { meetingSchema, timeZoneSchema } from "../forms/live-settings";
import { syncOneCalendar } from "./sync-calendars.server";

export interface LinkedCalendar {
  id: number;
  kind: "address" | "google";
  label: string;
  syncedAt: number | null;
  problem: string | null;
  revoked: 0 | 1;
}

export const calendarsOf: (db: Db, values: { memberId: number }) => Promise<LinkedCalendar[]> =
  prepared((db, $: Placeholders<{ memberId: number }>) =>
    db
      .selectFrom("linked_calendars")
      .select(["id", "kind", "label", "synced_at as syncedAt", "problem", "revoked"])
      .where("member_id", "=", $.memberId)
      .orderBy("id"),
  );

export const saveTimeZone = defineOperation({
  input: timeZoneSchema,
  access: signedIn,
  run: ({ services, viewer }, { timeZone }) =>
    services.transact(async (tx) => {
      // All-day events were placed in the old zone.
      for (const { id } of await calendarsOf(tx.db, { memberId: viewer.id })) {
        await enqueue(tx, syncOneCalendar, { id }, { key: String(id) });
      }
      return updateMember(tx, viewer.id, { timeZone });
    }),
});

export const saveMeetingPreference = defineOperation({
  input: meetingSchema,
  access: signedIn,
  run: ({ services, viewer }, { kind, ownLink }) =>
    services.transact(async ({ db }) => {
      const calendars = await calendarsOf(db, { memberId: viewer.id });
      if (kind === "google" && !calendars.some((one) => one.kind === "google" && !one.revoked)) {
        return refuse("invalid", "Connect your Google Calendar first, to get Meet links.", "kind");
      }

      const columns = { kind, own_link: ownLink };
      await db
        .insertInto("meeting_preferences")
        .values({ member_id: viewer.id, ...columns })
        .onConflict((existing) => existing.column("member_id").doUpdateSet(columns))
        .execute();
      return undefined;
    }),
});
