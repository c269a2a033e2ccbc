import { isDate } from "~/common/calendar-days";

export const STATUS_LABELS = { upcoming: "Upcoming", attended: "Attended", cancelled: "Cancelled" };
export const TYPE_LABELS = { seeking: "Seeking Guidance", providing: "Providing Guidance" };

export type SessionStatus = keyof typeof STATUS_LABELS;
export const STATUSES = Object.keys(STATUS_LABELS) as SessionStatus[];

export interface SessionFilters {
  statuses: SessionStatus[];
  type: keyof typeof TYPE_LABELS | "";
  /** Dates in the viewer's zone, both included. They apply only together. */
  from: string;
  to: string;
  /** The one of the two that was left out. */
  missing: "from" | "to" | null;
}

export function readSessionFilters(query: URLSearchParams): SessionFilters {
  const statuses = STATUSES.filter((status) => query.getAll("status").includes(status));
  const type = query.get("type");
  const typed = [query.get("from") ?? "", query.get("to") ?? ""].map((date) =>
    isDate(date) ? date : "",
  );
  const [from = "", to = ""] = typed.every(Boolean) ? typed.sort() : typed;

  return {
    statuses: statuses.length > 0 ? statuses : ["upcoming"],
    type: type === "seeking" || type === "providing" ? type : "",
    from,
    to,
    missing: Boolean(from) === Boolean(to) ? null : from ? "to" : "from",
  };
}

export function isOnlyUpcoming({ statuses }: SessionFilters): boolean {
  return statuses.join() === "upcoming";
}
