import type { ServerBuild } from "@remix-run/node";
import type { RequestHandler } from "express";

type Routes = ServerBuild["routes"];

/**
 * Remix ranks and compiles every route several times for each request, so each new page would slow
 * all the others. This hands a request a build with only the routes that its first two path
 * segments could match. Browsers still get the whole manifest, which is a file of its own.
 */
export function bySection(
  build: ServerBuild,
  handlerFor: (section: ServerBuild) => RequestHandler,
): RequestHandler {
  const patterns = Object.keys(build.routes).map((id) => ({
    id,
    segments: segmentsOf(build.routes, id),
  }));
  const words = new Set(patterns.flatMap(({ segments }) => segments));
  const handlers = new Map<string, RequestHandler>();

  function sectionFor(start: string[]): ServerBuild {
    const ids = patterns
      .filter(({ segments }) => start.every((word, index) => admits(segments[index], word)))
      .map(({ id }) => id);
    return {
      ...build,
      routes: pick(build.routes, ids),
      assets: { ...build.assets, routes: pick(build.assets.routes, ids) },
    };
  }

  return (request, response, next) => {
    // The added slash gives /dashboard a second segment, or it would get every route below it.
    const segments = `${request.path}/`.toLowerCase().split("/", 3).slice(1);
    // Unknown words share one entry, which bounds the map. An escaped path gets every route.
    const start = segments.some((word) => word.includes("%"))
      ? []
      : segments.map((word) => (words.has(word) ? word : "?"));

    const key = start.join("/");
    const handler = handlers.get(key) ?? handlerFor(sectionFor(start));
    handlers.set(key, handler);
    handler(request, response, next);
  };
}

/** A route that ends sooner may be a parent, so it stays too. */
function admits(segment: string | undefined, word: string): boolean {
  return segment === undefined || segment === word || /[:*]/.test(segment);
}

function segmentsOf(routes: Routes, id: string | undefined): string[] {
  const route = routes[id ?? ""];
  if (!route) return [];
  return [...segmentsOf(routes, route.parentId), ...(route.path?.split("/").filter(Boolean) ?? [])];
}

function pick<Value>(record: Record<string, Value>, keys: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keys.includes(key)));
}
