import type { Db } from "~db/database";
import { withQuery } from "~/common/paths";
import type { ListPage } from "~/ui/load-more";
import { REPORTS_PATH, type ReportKind } from "./paths";
import { isRemovable } from "./remove-reported.server";

export interface Report {
  id: number;
  kind: ReportKind;
  subjectId: number;
  reason: string;
  note: string;
  copy: string;
  createdAt: number;
  authorId: number;
  authorName: string;
  reporterId: number;
  reporterName: string;
  handledAt: number | null;
  handlerName: string | null;
  removable: number;
}

export interface ReportPage extends ListPage<Report> {
  handled: boolean;
  openCount: number;
}

const PAGE_SIZE = 20;

/** Open reports come oldest first, as a queue, and handled ones newest first. */
export async function listReports(db: Db, query: URLSearchParams): Promise<ReportPage> {
  const handled = query.get("show") === "handled";
  const after = Number(query.get("after"));

  const rows = await db
    .selectFrom("reports")
    .innerJoin("members as author", "author.id", "author_id")
    .innerJoin("members as reporter", "reporter.id", "reporter_id")
    .leftJoin("members as handler", "handler.id", "handled_by")
    .select([
      "reports.id",
      "kind",
      "subject_id as subjectId",
      "reason",
      "note",
      "copy",
      "reports.created_at as createdAt",
      "author_id as authorId",
      "author.full_name as authorName",
      "reporter_id as reporterId",
      "reporter.full_name as reporterName",
      "handled_at as handledAt",
      "handler.full_name as handlerName",
      isRemovable.as("removable"),
    ])
    .where("handled_at", handled ? "is not" : "is", null)
    .$if(after > 0, (reports) => reports.where("reports.id", handled ? "<" : ">", after))
    .orderBy("reports.id", handled ? "desc" : "asc")
    .limit(PAGE_SIZE + 1)
    .execute();

  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return {
    handled,
    openCount: await countOpenReports(db),
    items: rows.slice(0, PAGE_SIZE),
    nextHref: last ? withQuery(REPORTS_PATH, { show: query.get("show"), after: last.id }) : null,
  };
}

async function countOpenReports(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom("reports")
    .select((row) => row.fn.countAll<number>().as("count"))
    .where("handled_at", "is", null)
    .executeTakeFirstOrThrow();
  return count;
}
