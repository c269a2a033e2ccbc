import { useEffect, useState } from "react";
import type { DetailedError, Upload } from "tus-js-client";
import { MEGABYTE } from "~/common/media";
import { CSRF_HEADER, UPLOADS_PATH } from "~/common/video";
import { useShell } from "../shell-context";

/** Small enough for a proxy's usual limit on one request. */
const PIECE_BYTES = 8 * MEGABYTE;
const RETRY_MILLISECONDS = [0, 1000, 3000, 5000, 10_000, 20_000, 30_000];

const INTERRUPTED = "The connection dropped. The upload will go on from where it stopped.";
const LOGGED_OUT = "You are logged out. Log in again in another tab, then retry.";

export interface ResumableUpload {
  /** From 0 to 100. */
  progress: number;
  /** Set once the whole file has arrived. */
  id?: string;
  problem?: string;
  retry?(): void;
  /** Gives back the storage that it holds, which would otherwise wait a day for it to resume. */
  discard?(): void;
}

/** Sends a file in pieces. The same file resumes after a lost connection or a reload. */
export function useResumableUpload(file: File | undefined): ResumableUpload {
  const { csrf } = useShell();
  const [state, setState] = useState<ResumableUpload & { file?: File }>({ progress: 0 });

  useEffect(() => {
    if (!file) return;
    const ended = new AbortController();
    let upload: Upload | undefined;
    let progress = 0;
    let isStopped = true;

    function report(change: Partial<ResumableUpload> = {}): void {
      if (!ended.signal.aborted) setState({ file, progress, discard, ...change });
    }

    function discard(): void {
      upload?.abort(true).catch(() => undefined);
    }

    function stop(error: Error): void {
      isStopped = true;
      report({ problem: problemWith(error), retry: start });
    }

    async function prepare(file: File): Promise<Upload> {
      const tus = await import("tus-js-client");
      const created = new tus.Upload(file, {
        endpoint: UPLOADS_PATH,
        chunkSize: PIECE_BYTES,
        retryDelays: RETRY_MILLISECONDS,
        headers: { [CSRF_HEADER]: csrf },
        metadata: { name: file.name },
        removeFingerprintOnSuccess: true,
        onAfterResponse(_, response) {
          const { responseURL } = response.getUnderlyingObject() as XMLHttpRequest;
          if (!responseURL.includes("/auth/login")) return;
          void created.abort();
          stop(new Error(LOGGED_OUT));
        },
        onProgress(sent, total) {
          progress = Math.floor((sent / total) * 100) || 0;
          report();
        },
        onSuccess: () => report({ progress: 100, id: created.url?.split("/").at(-1) }),
        onError: stop,
      });

      const [earlier] = await created.findPreviousUploads();
      if (earlier) created.resumeFromPreviousUpload(earlier);
      return created;
    }

    function start(): void {
      if (!isStopped || !file) return;
      isStopped = false;
      report();
      Promise.resolve(upload ?? prepare(file)).then((prepared) => {
        upload = prepared;
        if (!ended.signal.aborted) upload.start();
      }, stop);
    }

    start();
    window.addEventListener("online", start, { signal: ended.signal });
    return () => {
      ended.abort();
      void upload?.abort();
    };
  }, [file, csrf]);

  return state.file === file ? state : { progress: 0 };
}

function problemWith(error: Error): string {
  if (error.message === LOGGED_OUT) return LOGGED_OUT;
  const response = (error as DetailedError).originalResponse;
  if (!response) return INTERRUPTED;

  // A proxy answers with a page of HTML, which is no message.
  const isMessage = response.getHeader("Content-Type")?.startsWith("text/plain");
  return (isMessage && response.getBody()) || `The upload failed (${response.getStatus()}).`;
}
