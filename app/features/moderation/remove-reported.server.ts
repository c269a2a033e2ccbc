import { sql } from "kysely";
import type { Db } from "~db/database";
import { admin } from "~/features/accounts/index.server";
import { notify } from "~/features/notifications/index.server";
import { defineOccurrence } from "~/platform/feature.server";
import { defineOperation } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import { closeReport } from "./handle-report.server";
import type { ReportKind } from "./paths";
import { reportIdSchema } from "./schema";

interface Subject {
  kind: ReportKind;
  subjectId: number;
}

/** The feature that keeps this kind of content deletes it. */
export const removalOrdered = defineOccurrence<Subject>("removal-ordered");

/** For a row of `reports`: true where it is about a post or a comment that is still there. */
export const isRemovable = sql<number>`case reports.kind
  when 'post' then exists (select 1 from posts where id = reports.subject_id)
  when 'comment' then exists (select 1 from post_comments where id = reports.subject_id)
  else false end`;

export function findRemovable(
  db: Db,
  reportId: number,
): Promise<(Subject & { authorId: number; copy: string }) | undefined> {
  return db
    .selectFrom("reports")
    .select(["kind", "subject_id as subjectId", "author_id as authorId", "copy"])
    .where("id", "=", reportId)
    .where(isRemovable.$castTo<boolean>())
    .executeTakeFirst();
}

/** Closes every open report of the same thing. Its author is not told who reported it. */
export const removeReported = defineOperation({
  input: reportIdSchema,
  access: admin,
  run: ({ services, viewer }, { reportId }) =>
    services.transact(async (tx) => {
      const report = await findRemovable(tx.db, reportId);
      if (!report) return refuse("not-found", "There is nothing left to remove.");

      const { kind, subjectId, authorId, copy } = report;
      await tx.announce(removalOrdered, { kind, subjectId });
      await notify(tx, {
        type: "urgent",
        to: authorId,
        message: `An admin removed your ${kind} after it was reported`,
        content: copy,
      });

      const open = await tx.db
        .selectFrom("reports")
        .select("id")
        .where("author_id", "=", authorId)
        .where("kind", "=", kind)
        .where("subject_id", "=", subjectId)
        .where("handled_at", "is", null)
        .execute();
      for (const { id } of open) await closeReport(tx, id, viewer.id);

      return { kind };
    }),
});
