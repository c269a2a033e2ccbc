import type { Demo } from "./demo.server";

/** In order: each may rely on what the ones before it made. */
export const SEEDERS: ((demo: Demo) => Promise<void>)[] = [];
