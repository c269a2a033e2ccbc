import { fileResponse } from "~/http/file-response.server";
import { found, publicLoader } from "~/http/loader.server";
import { openMediaFile } from "~/platform/media/library.server";

export const loader = publicLoader(async ({ services, viewer, params, request }) => {
  const { id = "", file = "" } = params;
  return fileResponse(request, file, found(await openMediaFile(services, viewer, { id, file })));
});
