import { createReadStream } from "node:fs";
import { mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";

/** Where media lives. Each item is a set of named files, such as the sizes of one photo. */
export interface Storage {
  /** Takes over a finished temporary file. It is on disk when this resolves. */
  put(id: string, file: string, temporaryPath: string): Promise<void>;
  /** The size in bytes, or null if there is no such file. */
  size(id: string, file: string): Promise<number | null>;
  /** Both ends of the range are included. */
  read(id: string, file: string, range?: { start: number; end: number }): Readable;
  /** Where another program, such as ffmpeg, can read the file. */
  localPath(id: string, file: string): string;
  /** Removes one file, or else the whole item. */
  remove(id: string, file?: string): Promise<void>;
}

export function createDiskStorage(root: string): Storage {
  const pathOf = (id: string, file: string = ""): string => join(root, id.slice(0, 2), id, file);

  return {
    async put(id, file, temporaryPath) {
      const path = pathOf(id, file);
      await mkdir(dirname(path), { recursive: true });
      await flush(temporaryPath);
      await rename(temporaryPath, path);
      await flush(dirname(path));
    },
    size: (id, file) =>
      stat(pathOf(id, file)).then(
        ({ size }) => size,
        () => null,
      ),
    read: (id, file, range) => createReadStream(pathOf(id, file), range),
    localPath: pathOf,
    remove: (id, file) => rm(pathOf(id, file), { recursive: true, force: true }),
  };
}

async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}
