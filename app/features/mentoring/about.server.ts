import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { defineOperation } from "~/platform/operation.server";
import { refreshSearchText } from "./directory/search-text.server";
import { conflictOver, mayMentor } from "./editing/edit-mentor.server";
import { aboutSchema, HIGHLIGHT_FIELDS } from "./forms/about";

export interface About {
  about: string;
  /** Up to four, with the empty ones left out. */
  highlights: string[];
}

const aboutOf = prepared((db, $: Placeholders<{ memberId: number }>) =>
  db
    .selectFrom("mentor_abouts")
    .select(["about", "highlights"])
    .where("member_id", "=", $.memberId),
);

export async function loadAbout(db: Db, memberId: number): Promise<About> {
  const [row] = await aboutOf(db, { memberId });
  return { about: row?.about ?? "", highlights: row?.highlights ? row.highlights.split("\n") : [] };
}

export const saveAbout = defineOperation({
  input: aboutSchema,
  access: mayMentor,
  run: ({ services, viewer }, { about, revision, ...boxes }) =>
    services.transact(async (tx) => {
      const { db } = tx;
      const highlights = HIGHLIGHT_FIELDS.map((name) => boxes[name]).filter(Boolean);
      const conflict = conflictOver(
        await loadAbout(db, viewer.id),
        { about, highlights },
        revision,
      );
      if (conflict) return conflict;

      const columns = { about, highlights: highlights.join("\n") };
      await db
        .insertInto("mentor_abouts")
        .values({ member_id: viewer.id, ...columns })
        .onConflict((existing) => existing.column("member_id").doUpdateSet(columns))
        .execute();
      return refreshSearchText(tx, { memberId: viewer.id });
    }),
});
