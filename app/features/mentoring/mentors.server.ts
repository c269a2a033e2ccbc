import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Transaction } from "~/platform/transaction.server";
import { quarterPrice, type Mentor, type MentorConfiguration } from "./configuration";

const mentorById = prepared((db, $: Placeholders<{ id: number }>) =>
  db
    .selectFrom("mentors")
    .innerJoin("members", "members.id", "mentors.member_id")
    .select(["price_per_hour", "durations", "sections", "paused", "time_zone"])
    .where("member_id", "=", $.id),
);

/** It does not ask whether anyone may see the member. */
export async function findMentor(db: Db, id: number): Promise<Mentor | undefined> {
  const [row] = await mentorById(db, { id });
  return (
    row && {
      ...JSON.parse(row.sections),
      id,
      timeZone: row.time_zone,
      pricePerHour: row.price_per_hour,
      durations: JSON.parse(row.durations),
      paused: row.paused === 1,
    }
  );
}

/** Makes the member a mentor, or replaces their configuration. */
export async function storeConfiguration(
  tx: Transaction,
  memberId: number,
  configuration: MentorConfiguration,
): Promise<void> {
  const { schedulingWindow, bookingForm, guestPermissions, bookingConfirmation } = configuration;
  const columns = {
    price_per_hour: configuration.pricePerHour,
    quarter_price: quarterPrice(configuration),
    durations: JSON.stringify(configuration.durations),
    paused: configuration.paused ? 1 : 0,
    sections: JSON.stringify({
      schedulingWindow,
      bookingForm,
      guestPermissions,
      bookingConfirmation,
    }),
    listing_expires_at: tx.now,
  } as const;

  await tx.db
    .insertInto("mentors")
    .values({ member_id: memberId, ...columns })
    .onConflict((conflict) => conflict.column("member_id").doUpdateSet(columns))
    .execute();
}
