import type { z } from "zod";
import {
  defineOperation,
  signedIn,
  type Caller,
  type Operation,
} from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import type { ReportKind } from "./paths";
import { reportSchema, type subjectSchema } from "./schema";

export interface Reportable {
  authorId: number;
  text: string;
}

/** Each answers only for what the viewer may see. */
export type ReportLookups = Partial<
  Record<
    ReportKind,
    (services: Services, viewer: Viewer, id: number) => Promise<Reportable | null | undefined>
  >
>;

export async function findReportable(
  lookups: ReportLookups,
  { services, viewer }: Caller<Viewer>,
  { kind, subjectId }: z.output<typeof subjectSchema>,
): Promise<Reportable | Refusal> {
  const subject = await lookups[kind]?.(services, viewer, subjectId);
  if (!subject) return refuse("not-found", `That ${kind} is no longer available.`);
  if (subject.authorId === viewer.id) {
    return refuse("forbidden", `You cannot report your own ${kind}.`);
  }
  return subject;
}

/** Reporting the same thing again, before it is handled, amends the report and keeps its copy. */
export function defineFileReport(lookups: ReportLookups): Operation<typeof reportSchema, void> {
  return defineOperation({
    input: reportSchema,
    access: signedIn,
    limit: { name: "reports", most: 20, seconds: 3600 },
    async run(caller, { kind, subjectId, reason, note }) {
      const subject = await findReportable(lookups, caller, { kind, subjectId });
      if (isRefusal(subject)) return subject;

      return caller.services.transact(async ({ db, now }) => {
        await db
          .insertInto("reports")
          .values({
            reporter_id: caller.viewer.id,
            kind,
            subject_id: subjectId,
            author_id: subject.authorId,
            copy: subject.text,
            reason,
            note,
            created_at: now,
          })
          .onConflict((conflict) =>
            conflict
              .columns(["reporter_id", "kind", "subject_id"])
              .where("handled_at", "is", null)
              .doUpdateSet({ reason, note: note || undefined }),
          )
          .execute();
      });
    },
  });
}
