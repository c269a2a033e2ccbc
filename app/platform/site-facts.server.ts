import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";

const factNamed = prepared((db, $: Placeholders<{ name: string }>) =>
  db.selectFrom("site_facts").select("value").where("name", "=", $.name),
);

export async function isDemoSite(db: Db): Promise<boolean> {
  return (await factNamed(db, { name: "demo" })).length > 0;
}

export async function markAsDemoSite(db: Db): Promise<void> {
  await db.insertInto("site_facts").values({ name: "demo", value: "yes" }).execute();
}
