import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import Busboy, { type BusboyFileStream } from "@fastify/busboy";
import { MEGABYTE, tooLargeMessage } from "~/common/media";
import { plural } from "~/common/numbers";
import { excerpt, tidyLine } from "~/common/text";
import type { Config } from "~/platform/config.server";
import { removeFiles, temporaryPath, type Upload } from "~/platform/media/uploads.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import { isFieldName } from "./form-structure.server";
import { problem } from "./responses.server";

/** By field name. Files in any other field are ignored. */
export type UploadRules = Record<string, { mostFiles: number; mostBytes: number }>;

export interface PostedForm {
  form: FormData;
  uploads: Upload[];
  /** Set when a file broke its rule. The text fields are still read, so nothing typed is lost. */
  uploadRefusal?: Refusal;
}

const MOST_TEXT_BYTES = MEGABYTE;
const MOST_FIELDS = 2000;
/** How far past its limits an upload is still read, in order to answer with the form filled in. */
const UPLOAD_TOLERANCE = 500 * MEGABYTE;

export async function readForm(
  request: Request,
  config: Config,
  rules: UploadRules,
): Promise<PostedForm> {
  const fileBytes = Object.values(rules).reduce(
    (sum, rule) => sum + rule.mostFiles * rule.mostBytes,
    0,
  );
  const mostBytes = MOST_TEXT_BYTES + (fileBytes && fileBytes + UPLOAD_TOLERANCE);
  const tooLarge = (): Response =>
    problem(413, tooLargeMessage("This form", fileBytes || MOST_TEXT_BYTES));
  if (Number(request.headers.get("Content-Length")) > mostBytes) throw tooLarge();

  const posted: PostedForm = { form: new FormData(), uploads: [] };
  if (!request.body) return posted;

  const saving: Promise<void>[] = [];
  const interrupted = new AbortController();
  try {
    const parser = new Busboy({
      headers: { "content-type": request.headers.get("Content-Type") ?? "" },
      limits: { fieldSize: MOST_TEXT_BYTES },
    });
    collectFields(parser, posted.form);
    parser.on("file", (field, stream, name) => {
      stream.on("error", (error) => parser.destroy(error));
      const rule = Object.hasOwn(rules, field) ? rules[field] : undefined;
      if (!rule || !name) return void stream.resume();

      const upload = { field, name: excerpt(tidyLine(name), 80), path: temporaryPath(config) };
      const saved = saveFile(posted, upload, stream, rule, interrupted.signal);
      saved.catch((error) => parser.destroy(error));
      saving.push(saved);
    });

    // Cancelling the body would close the connection before the refusal could be sent.
    const body = (request.body as ReadableStream<Buffer>).values({ preventCancel: true });
    await pipeline(
      body,
      upTo(mostBytes, () => {
        throw tooLarge();
      }),
      parser,
      { signal: request.signal },
    );
    await Promise.all(saving);
    return posted;
  } catch (error) {
    interrupted.abort();
    await Promise.allSettled(saving);
    await removeFiles(posted.uploads.map((upload) => upload.path));
    if (error instanceof Response || (error as NodeJS.ErrnoException).syscall) throw error;
    throw problem(400, `The form could not be read: ${(error as Error).message}`);
  }
}

function collectFields(parser: InstanceType<typeof Busboy>, form: FormData): void {
  let fields = 0;
  let size = 0;
  parser.on("field", (name, value, _, isCutShort) => {
    size += value.length;
    if (++fields > MOST_FIELDS) parser.destroy(new Error(`it has more than ${MOST_FIELDS} fields`));
    else if (isCutShort || size > MOST_TEXT_BYTES)
      parser.destroy(new Error("it has more than 1 MB of text"));
    else if (!isFieldName(name)) parser.destroy(new Error("a field's name is not allowed"));
    else form.append(name, value);
  });
}

async function saveFile(
  posted: PostedForm,
  upload: Upload,
  stream: BusboyFileStream,
  rule: UploadRules[string],
  signal: AbortSignal,
): Promise<void> {
  const object = (message: string): void =>
    void (posted.uploadRefusal ??= refuse("invalid", message, upload.field));

  if (posted.uploads.filter(({ field }) => field === upload.field).length >= rule.mostFiles) {
    object(`Choose at most ${plural(rule.mostFiles, "file")}`);
  }
  if (posted.uploadRefusal) return void stream.resume();

  posted.uploads.push(upload);
  const withinLimit = upTo(rule.mostBytes, () =>
    object(tooLargeMessage(upload.name, rule.mostBytes)),
  );
  await pipeline(stream, withinLimit, createWriteStream(upload.path), { signal });
}

/** Passes on the first `mostBytes`, and reads and drops the rest. */
function upTo(
  mostBytes: number,
  onExcess: () => void,
): (chunks: AsyncIterable<Buffer>) => AsyncIterable<Buffer> {
  return async function* (chunks) {
    let size = 0;
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size <= mostBytes) yield chunk;
      else onExcess();
    }
  };
}
