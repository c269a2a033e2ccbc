import type { Db } from "~db/database";
import { jsonList } from "~db/dialect";
import { prepared, type Placeholders } from "~db/prepared";
import { peopleByIds } from "~/features/profiles/index.server";
import { PAGE_SIZE, type PeoplePage } from "../lists.server";
import { mutualConnections } from "../ties-filter.server";
import type { Asker } from "./eligible.server";
import { rankMembers, START, type Place, type Search } from "./rank.server";
import { explain } from "./score";

const inCommon = prepared((db, $: Placeholders<{ viewerId: number; ids: string }>) =>
  db
    .selectFrom("members")
    .leftJoin("member_categories as shared", (join) =>
      join
        .onRef("shared.member_id", "=", "members.id")
        .on("shared.category", "in", (row) =>
          row
            .selectFrom("member_categories")
            .select("category")
            .where("member_id", "=", $.viewerId),
        ),
    )
    .select(["id", "shared.name", mutualConnections($.viewerId, "members.id").as("mutual")])
    .where("id", "in", jsonList<number>($.ids)),
);

export async function recommend(
  db: Db,
  asker: Asker,
  { search, cursor }: { search: Search; cursor: string | null },
): Promise<PeoplePage> {
  const { ranked, next } = await rankMembers(db, asker, {
    ...search,
    start: readPlace(cursor),
    most: PAGE_SIZE,
  });

  const ids = ranked.map(({ id }) => id);
  const common = await inCommon(db, { viewerId: asker.viewerId, ids: JSON.stringify(ids) });

  // Ranking counts mutual connections from a sample. A card states the true number.
  const reasons = new Map(
    ranked.map((signals) => {
      const rows = common.filter(({ id }) => id === signals.id);
      const exact = { ...signals, mutualConnections: rows[0]?.mutual ?? 0 };
      const names = rows.flatMap(({ name }) => name ?? []);
      return [signals.id, explain(exact, names, asker.now)];
    }),
  );

  return {
    items: (await peopleByIds(db, ids)).map((one) => ({ ...one, note: reasons.get(one.id) })),
    cursor: next && writePlace(next),
  };
}

function writePlace({ least, before, last }: Place): string {
  return (last ? [least, before, last.score, last.id] : [least, before]).join("-");
}

function readPlace(cursor: string | null): Place {
  if (!cursor || !/^\d{1,16}-\d{1,16}(-\d{1,3}-\d{1,16})?$/.test(cursor)) return START;

  const [least = 0, before = 0, score, id = 0] = cursor.split("-").map(Number);
  return { least, before, last: score === undefined ? undefined : { score, id } };
}
