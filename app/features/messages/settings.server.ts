import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Tables } from "~db/tables";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { messageSettingsSchema } from "./schema";

const settingsOf = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db.selectFrom("message_settings").select("requests_from").where("member_id", "=", $.memberId),
);

export async function requestsFrom(
  db: Db,
  memberId: number,
): Promise<Tables["message_settings"]["requests_from"]> {
  const [settings] = await settingsOf(db, { memberId });
  return settings?.requests_from ?? "anyone";
}

export const saveMessageSettings = defineOperation({
  input: messageSettingsSchema,
  access: signedIn,
  run: ({ services, viewer }, { requestsFrom: requests_from }) =>
    services.transact(async ({ db }) => {
      await db
        .insertInto("message_settings")
        .values({ member_id: viewer.id, requests_from })
        .onConflict((conflict) => conflict.column("member_id").doUpdateSet({ requests_from }))
        .execute();
    }),
});
