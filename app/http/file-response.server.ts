import { extname } from "node:path";
import { createReadableStreamFromReadable } from "@remix-run/node";
import parseRange from "range-parser";
import type { MediaFile } from "~/platform/media/library.server";

const TYPES: Record<string, string> = {
  ".webp": "image/webp",
  ".jpg": "image/jpeg",
  ".mp4": "video/mp4",
  ".vtt": "text/vtt; charset=utf-8",
};

export function fileResponse(request: Request, name: string, file: MediaFile): Response {
  const headers = new Headers({
    "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    "Accept-Ranges": "bytes",
    // A file never changes, but who may see it does: no shared cache may keep it.
    "Cache-Control": "private, max-age=86400, immutable",
    "Content-Security-Policy": "default-src 'none'; media-src 'self'; sandbox",
  });

  const ranges = parseRange(file.size, request.headers.get("Range") ?? "", { combine: true });
  if (ranges === -1) {
    return new Response(null, {
      status: 416,
      headers: { "Content-Range": `bytes */${file.size}` },
    });
  }

  const range = typeof ranges !== "number" && ranges.length === 1 ? ranges[0] : undefined;
  if (range) headers.set("Content-Range", `bytes ${range.start}-${range.end}/${file.size}`);
  headers.set("Content-Length", String(range ? range.end - range.start + 1 : file.size));

  const status = range ? 206 : 200;
  if (request.method === "HEAD") return new Response(null, { status, headers });

  const stream = file.read(range);
  request.signal.addEventListener("abort", () => stream.destroy());
  return new Response(createReadableStreamFromReadable(stream), { status, headers });
}
