import { prepared, type Placeholders } from "~db/prepared";
import { visibleTo } from "~/features/visibility/index.server";
import type { Services } from "~/platform/services.server";
import type { ListPage } from "~/ui/load-more";
import { filterEntries, readFilters, withFilters, type Filters } from "./filters";
import { ownList, type ListedPerson } from "./lists.server";
import { CONNECT_PATH, HUB_TABS, type HubTab } from "./paths";
import { startSearch } from "./recommendations/rank.server";
import { recommend } from "./recommendations/recommend.server";
import { traitGroups } from "./traits.server";

export interface Hub {
  tab: HubTab;
  filters: Filters;
  /** Counting recommendations stops early, which gives "30+". */
  counts: Record<HubTab, number | string>;
  page: ListPage<ListedPerson>;
}

const ownCounts = prepared((db, $: Placeholders<{ viewerId: number }>) => {
  const requests = (own: "sender_id" | "receiver_id", other: string) =>
    db
      .selectFrom("connection_requests")
      .select((row) => row.fn.countAll<number>().as("count"))
      .where(own, "=", $.viewerId)
      .where(visibleTo($.viewerId, other));

  return db
    .selectFrom("network_counts")
    .select([
      "connections",
      requests("sender_id", "receiver_id").as("sent"),
      requests("receiver_id", "sender_id").as("requests"),
    ])
    .where("member_id", "=", $.viewerId);
});

export async function loadHub(
  { db, now }: Services,
  viewerId: number,
  query: URLSearchParams,
): Promise<Hub> {
  const asker = { viewerId, now: now() };
  const tab = HUB_TABS.find((name) => name === query.get("tab")) ?? "suggestions";
  const filters = readFilters(query);
  const after = query.get("after");
  const search = await startSearch(db, asker, traitGroups(filters));

  const { items, cursor } =
    tab === "suggestions"
      ? await recommend(db, asker, { search, cursor: after })
      : await ownList(db, asker, { tab, cursor: after });
  const [counts] = await ownCounts(db, { viewerId });

  return {
    tab,
    filters,
    counts: {
      suggestions: `${search.newest.ids.length}${search.newest.least > 0 ? "+" : ""}`,
      sent: counts?.sent ?? 0,
      requests: counts?.requests ?? 0,
      connections: counts?.connections ?? 0,
    },
    page: {
      items,
      nextHref:
        cursor &&
        withFilters(CONNECT_PATH, [["tab", tab], ...filterEntries(filters), ["after", cursor]]),
    },
  };
}
