/** A longer path would not fit in a cookie, or in a header that a proxy accepts. */
const LONGEST_PATH = 2000;

/** `target` if it is a path on this site, or else `fallback`. */
export function sameSitePath(target: unknown, fallback: string): string {
  if (typeof target !== "string" || !/^\/(?!\/)[^\\\s\p{Cc}]*$/u.test(target)) return fallback;
  const url = new URL(target, "http://site");
  const path = url.pathname + url.search + url.hash;
  return path.startsWith("//") || path.length > LONGEST_PATH ? fallback : path;
}

/** Adds a query string, leaving out empty values. */
export function withQuery(
  path: string,
  query: Record<string, string | number | null | undefined>,
): string {
  const entries = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const search = new URLSearchParams(entries as string[][]).toString();
  return search ? `${path}?${search}` : path;
}

export function profilePath(memberId: number): string {
  return `/dashboard/view-profile/${memberId}`;
}
