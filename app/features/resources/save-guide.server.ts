import { sql } from "kysely";
import type { Db } from "~db/database";
import { admin } from "~/features/accounts/index.server";
import { categoryKey, categoryName } from "~/features/profiles/schema";
import { defineOperation } from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import { hashToken } from "~/platform/tokens.server";
import { guideIdSchema, guideSchema } from "./schema";

const WORDS_A_MINUTE = 200;

export const saveGuide = defineOperation({
  input: guideSchema,
  access: admin,
  async run({ services }, { guideId, submissionKey, state, ...typed }) {
    const html = await htmlOf(typed.markdown);
    if (isRefusal(html)) return html;

    return services.transact(async ({ db, now }) => {
      const isPublished = state === "published";
      const guide = {
        ...typed,
        html,
        category: await settledCategory(db, typed.category, guideId),
        minutes: Math.ceil(typed.markdown.split(/\s+/).length / WORDS_A_MINUTE),
        updated_at: now,
      };
      const change = {
        ...guide,
        published_at: isPublished ? sql<number>`coalesce(guides.published_at, ${now})` : null,
      };

      const saving = guideId
        ? db.updateTable("guides").set(change).where("id", "=", guideId).returning("id")
        : db
            .insertInto("guides")
            .values({
              ...guide,
              // Back brings up the old key, and another guide typed there must not replace the first.
              submission_key: hashToken(submissionKey + typed.title),
              published_at: isPublished ? now : null,
            })
            .onConflict((conflict) => conflict.column("submission_key").doUpdateSet(change))
            .returning("id");
      const saved = await saving.executeTakeFirst();
      return saved
        ? { id: saved.id, isPublished }
        : refuse("not-found", "This guide has been deleted.");
    });
  },
});

export const deleteGuide = defineOperation({
  input: guideIdSchema,
  access: admin,
  async run({ services }, { guideId }) {
    await services.transact(({ db }) =>
      db.deleteFrom("guides").where("id", "=", guideId).execute(),
    );
  },
});

async function htmlOf(markdown: string): Promise<string | Refusal> {
  const { renderMarkdown } = await import("./render-markdown.server");
  try {
    return renderMarkdown(markdown);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return refuse("invalid", "The guide has lists or quotations nested too deeply", "markdown");
  }
}

/** "brand deals" joins the other guides' "Brand deals" instead of starting a second category. */
async function settledCategory(db: Db, typed: string, guideId: number = 0): Promise<string> {
  const used = await db
    .selectFrom("guides")
    .select("category")
    .distinct()
    .where("id", "!=", guideId)
    .execute();
  const same = used.find(({ category }) => categoryKey(category) === categoryKey(typed));
  return same?.category ?? (categoryName(typed) || typed);
}
