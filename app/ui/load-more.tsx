import { useLocation, useMatches } from "@remix-run/react";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { isPlainClick } from "./use-client-navigation";

export interface ListPage<Item> {
  items: Item[];
  /** The address of the same route's next page. */
  nextHref: string | null;
}

export interface PagedList<Item> extends ListPage<Item> {
  state: "idle" | "loading" | "failed";
  loadMore(): void;
}

/** Lists that have grown, by history entry, so that Back finds them as long as they were. */
const grownLists = new Map<string, ListPage<unknown>>();
const MOST_REMEMBERED = 20;

/** Grows the loader's first page with later ones. `select` finds the page in the loader's data. */
export function usePagedList<Data, Item extends { id: number | string }>(
  data: Data,
  select: (data: Data) => ListPage<Item>,
): PagedList<Item> {
  const { key, pathname, search } = useLocation();
  const routeId = useMatches().at(-1)?.id ?? "";
  const [state, setState] = useState<PagedList<Item>["state"]>("idle");

  const entry = key + pathname + search;
  const first = select(data);
  const grown = grownLists.get(entry) as ListPage<Item> | undefined;
  const list = grown ? refreshed(grown, first) : first;

  async function loadMore(): Promise<void> {
    if (!list.nextHref || state === "loading") return;
    setState("loading");
    try {
      // A fetcher would replace the whole page with the error boundary when offline.
      const url = new URL(list.nextHref, location.href);
      url.searchParams.set("_data", routeId);
      const page = select(await (await fetch(url)).json());

      grownLists.set(entry, { items: joined(list.items, page.items), nextHref: page.nextHref });
      if (grownLists.size > MOST_REMEMBERED) grownLists.delete([...grownLists.keys()][0] ?? "");
      setState("idle");
    } catch {
      setState("failed");
    }
  }

  return { ...list, state, loadMore: () => void loadMore() };
}

/** The first page may have been reloaded since: it replaces everything up to its last item. */
function refreshed<Item extends { id: unknown }>(
  grown: ListPage<Item>,
  first: ListPage<Item>,
): ListPage<Item> {
  const end = grown.items.findIndex((item) => item.id === first.items.at(-1)?.id);
  return end < 0 ? first : { ...grown, items: joined(first.items, grown.items.slice(end + 1)) };
}

function joined<Item extends { id: unknown }>(shown: Item[], more: Item[]): Item[] {
  const ids = new Set(shown.map((item) => item.id));
  return [...shown, ...more.filter((item) => !ids.has(item.id))];
}

/** A link to the next page, which script follows in place as it comes near the screen. */
export function LoadMore({
  list,
  hint,
  failure = "Failed to load data.",
}: {
  list: PagedList<unknown>;
  hint?: string;
  failure?: string;
}): ReactElement | null {
  const link = useRef<HTMLAnchorElement>(null);

  useEffect(() => {
    if (!link.current || list.state !== "idle") return;
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && list.loadMore(),
      { rootMargin: "200px" },
    );
    observer.observe(link.current);
    return () => observer.disconnect();
  }, [list]);

  if (!list.nextHref) return null;
  return (
    <div className="flex flex-col items-center gap-2 py-2 text-sm">
      {list.state === "failed" && (
        <p role="alert" className="text-bad">
          {failure}
        </p>
      )}
      <a
        ref={link}
        href={list.nextHref}
        rel="next"
        className="button"
        onClick={(event) => {
          if (!isPlainClick(event)) return;
          event.preventDefault();
          list.loadMore();
        }}
      >
        {{ idle: "Load more", loading: "Loading...", failed: "Retry" }[list.state]}
      </a>
      {hint && <p className="text-muted noscript:hidden">{hint}</p>}
    </div>
  );
}
