import { fileURLToPath } from "node:url";
import { vitePlugin as remix } from "@remix-run/dev";
import tailwind from "@tailwindcss/vite";
import { defineConfig } from "vite";
import { iconSprite } from "./bin/setup/icon-sprite";
import { sharedChunks } from "./bin/setup/shared-chunks";
import remixOptions from "./remix.config.js";

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [iconSprite(), tailwind(), remix(remixOptions)],
  resolve: { alias: { "~db": folder("db"), "~": folder("app") } },
  optimizeDeps: {
    exclude: ["@node-rs/argon2", "better-sqlite3", "sharp"],
    esbuildOptions: {
      // Routes import server modules, whose native packages must not be prepared for the browser.
      plugins: [
        {
          name: "skip-server-modules",
          setup: (build) => build.onResolve({ filter: /\.server$/ }, () => ({ external: true })),
        },
      ],
    },
  },
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    target: "es2022",
    // Slower than the default, and 4 KB less for every phone to fetch.
    minify: isSsrBuild ? false : "terser",
    terserOptions: { compress: { passes: 2 } },
    rollupOptions: {
      output: { manualChunks: isSsrBuild ? undefined : sharedChunks() },
      // Resource routes have no browser code, and the server bundle has no use for lazy chunks.
      onwarn(warning, warn) {
        const expected = /empty chunk|dynamic import will not move/.test(warning.message);
        if (!expected) warn(warning);
      },
    },
  },
}));
