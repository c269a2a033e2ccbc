import type { ServerBuild } from "@remix-run/node";
import type { RequestHandler } from "express";

type Routes = ServerBuild["routes"];

/**
 * Remix ranks and compiles every route several times for each request, so each new page would slow
 * all the others. This hands a request a build with only the routes that its path could match, and
 * leaves the choice among those to Remix. Browsers still get the whole manifest, a file of its own.
 */
export function bySection(
  build: ServerBuild,
  handlerFor: (section: ServerBuild) => RequestHandler,
): RequestHandler {
  const patterns = Object.keys(build.routes).map((id) => {
    const branch = branchOf(build.routes, id);
    const segments = branch.flatMap((id) => segmentsOf(build.routes[id]?.path ?? ""));
    return { id, branch, segments };
  });
  const handlers = new Map<string, RequestHandler>();

  function sectionOf(ids: string[]): ServerBuild {
    return {
      ...build,
      routes: pick(build.routes, ids),
      assets: { ...build.assets, routes: pick(build.assets.routes, ids) },
    };
  }

  return (request, response, next) => {
    const words = segmentsOf(new URL(`http://site${request.path}`).pathname);
    const candidates = patterns.filter(({ segments }) => couldMatch(segments, words));
    const key = candidates.map(({ id }) => id).join();

    const handler =
      handlers.get(key) ?? handlerFor(sectionOf(candidates.flatMap(({ branch }) => branch)));
    handlers.set(key, handler);
    handler(request, response, next);
  };
}

function couldMatch(segments: string[], words: string[]): boolean {
  if (segments.length !== words.length && segments.at(-1) !== "*") return false;
  return segments.every(
    (segment, index) =>
      segment === words[index] ||
      segment === "*" ||
      segment[0] === ":" ||
      words[index]?.includes("%"),
  );
}

function segmentsOf(path: string): string[] {
  return path.toLowerCase().split("/").filter(Boolean);
}

/** A route's id, after those of its parents. */
function branchOf(routes: Routes, id: string | undefined): string[] {
  return id ? [...branchOf(routes, routes[id]?.parentId), id] : [];
}

function pick<Value>(record: Record<string, Value>, keys: string[]): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keys.includes(key)));
}
