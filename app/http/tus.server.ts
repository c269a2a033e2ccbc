import { FileStore } from "@tus/file-store";
import { MemoryLocker, Server } from "@tus/server";
import { tooLargeMessage } from "~/common/media";
import { excerpt, tidyLine } from "~/common/text";
import { CSRF_HEADER, UPLOADS_PATH, VIDEO_LIMITS } from "~/common/video";
import { dataPath } from "~/platform/data-folder.server";
import {
  discardUploads,
  findUpload,
  reserveUpload,
  UPLOAD_LIFETIME,
} from "~/platform/media/resumable-uploads.server";
import { checkCsrf } from "./action.server";
import { notFound, problem, REFUSAL_STATUS } from "./responses.server";
import type { Visit } from "./visit.server";

const locker = new MemoryLocker();

/** Answers one request of the tus protocol, for the member's own uploads alone. */
export async function answerTus(visit: Visit): Promise<Response> {
  const { services, viewer, request, params } = visit;
  // tus would serve the file back, metadata and all.
  if (request.method === "GET") throw notFound();

  const form = new FormData();
  form.set("csrf", request.headers.get(CSRF_HEADER) ?? "");
  await checkCsrf(visit, form);

  const id = params["*"] ?? "";
  if (request.method !== "POST" && !(await findUpload(services, viewer.id, id))) {
    throw problem(404, "That upload has expired. Choose the file again.");
  }

  const response = await serverFor(visit, id).handleWeb(request);
  if (request.method === "DELETE") await services.transact((tx) => discardUploads(tx, [id]));
  return response;
}

function serverFor({ services, viewer }: Visit, id: string): Server {
  return new Server({
    path: UPLOADS_PATH,
    relativeLocation: true,
    allowedOrigins: [],
    locker,
    datastore: new FileStore({
      directory: dataPath(services.config, "tmp"),
      expirationPeriodInMilliseconds: UPLOAD_LIFETIME,
    }),
    getFileIdFromRequest: () => id,

    async onUploadCreate(_, { id, size: bytes, metadata }) {
      const name = excerpt(tidyLine(metadata?.name ?? ""), 80) || "The file";
      if (bytes === undefined) throw rejection(400, "An upload must state its size.");
      if (bytes > VIDEO_LIMITS.bytes)
        throw rejection(413, tooLargeMessage(name, VIDEO_LIMITS.bytes));

      const refusal = await reserveUpload(services, viewer.id, { id, name, bytes });
      if (refusal) throw rejection(REFUSAL_STATUS[refusal.refused], refusal.message);
      return { metadata: { name } };
    },

    // tus would answer with a fault's own message, which can hold paths.
    onResponseError(_, error) {
      if ("status_code" in error) return undefined;
      services.log.error({ err: error }, "upload failed");
      return rejection(500, "The upload could not be stored. Please try again.");
    },
  });
}

function rejection(status: number, message: string): { status_code: number; body: string } {
  return { status_code: status, body: message };
}
