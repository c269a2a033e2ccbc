import { json } from "@remix-run/node";
import { found, memberLoader } from "~/http/loader.server";
import { findOwnVideo } from "~/platform/media/videos.server";

/** How far a member's own video has come, for the page that is waiting for it. */
export const loader = memberLoader(async ({ services, viewer, params }) =>
  json(found(await findOwnVideo(services.db, viewer.id, params.id ?? "")), {
    headers: { "Cache-Control": "no-store" },
  }),
);
