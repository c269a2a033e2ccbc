import { findLink, type LinkPurpose } from "~/features/accounts/links.server";
import type { Viewer } from "~/platform/viewer.server";
import type { Visit } from "./visit.server";

/** The token in the address, if its link still works. Opening a link never uses it: mail scanners do that. */
export async function liveToken(
  { services, url }: Visit<Viewer | null>,
  purpose: LinkPurpose,
): Promise<string | null> {
  const token = url.searchParams.get("token") ?? "";
  return (await findLink({ db: services.db, now: services.now() }, purpose, token)) ? token : null;
}
