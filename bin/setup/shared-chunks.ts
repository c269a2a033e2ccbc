import type { Rollup } from "vite";

/** Each chunk takes what its modules import, unless an earlier chunk has it. */
const CHUNKS: [name: string, modules: RegExp][] = [
  ["shell", /\/app\/(entry\.client|root|routes\/dashboard|routes\/_site)\.tsx$/],
  ["feed", /\/app\/routes\/dashboard\.posts\._index\.tsx$/],
  [
    "forms",
    /\/app\/(ui\/form\/(form|text-fields|choice-fields|use-operation-form)|common\/fields)\.tsx?$/,
  ],
];

/**
 * Left alone, Rollup splits what pages share into some sixty tiny files, which compress badly and
 * each cost a request. This gathers them by when a member first needs them.
 */
export function sharedChunks(): Rollup.GetManualChunk {
  let chunkOf: Map<string, string> | undefined;

  return (id, { getModuleIds, getModuleInfo }) => {
    if (chunkOf) return chunkOf.get(id);
    const chunks = (chunkOf = new Map<string, string>());

    function claim(module: string, name: string): void {
      if (chunks.has(module)) return;
      chunks.set(module, name);
      for (const imported of getModuleInfo(module)?.importedIds ?? []) claim(imported, name);
    }

    for (const [name, pattern] of CHUNKS) {
      for (const module of getModuleIds()) if (pattern.test(module)) claim(module, name);
    }
    // The entry starts the app as it loads, so it must not run as part of a shared chunk.
    for (const module of chunks.keys()) if (getModuleInfo(module)?.isEntry) chunks.delete(module);
    return chunks.get(id);
  };
}
