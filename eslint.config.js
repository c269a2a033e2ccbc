import js from "@eslint/js";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import imports from "eslint-plugin-import-x";
import accessibility from "eslint-plugin-jsx-a11y";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import { readdirSync } from "node:fs";
import typescript from "typescript-eslint";

const edges = ["routes", "realtime", "http", "shell", "cli", "demo"].map((name) => `./app/${name}`);
const features = readdirSync(new URL("app/features", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** Imports run edges → features → platform → db. `ui` and `common` know no domain. */
const layers = [
  { target: "./app/features", from: edges },
  { target: "./app/platform", from: [...edges, "./app/features", "./app/ui"] },
  { target: "./app/ui", from: [...edges, "./app/features", "./app/platform", "./db"] },
  { target: "./app/common", from: ["./app", "./db"], except: ["./common"] },
  { target: ["./db", "./migrations"], from: "./app" },
];

/** One feature reaches another only through what that feature offers to everyone. */
const doors = features.flatMap((name) => ({
  target: features.filter((other) => other !== name).map((other) => `./app/features/${other}`),
  from: `./app/features/${name}`,
  except: ["./index.server.ts", "./schema.ts", "./paths.ts", "./components"],
  message: "Import another feature's index.server, schema, paths or components.",
}));

export default typescript.config(
  { ignores: ["build", "data", "test-results", ".cache"] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "@typescript-eslint/no-invalid-void-type": "off",
    },
  },
  {
    files: ["{app,db,migrations}/**/*.{ts,tsx}", "server.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { imports },
    settings: {
      "import-x/resolver-next": [createTypeScriptImportResolver()],
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts", ".tsx"] },
    },
    rules: {
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "imports/no-restricted-paths": [
        "error",
        { zones: [...layers, ...doors.filter((door) => door.target.length > 0)] },
      ],
      "imports/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  {
    files: ["app/{features,platform}/**/*.server.ts"],
    rules: { "no-restricted-imports": ["error", { patterns: ["@remix-run/*", "socket.io*"] }] },
  },
  {
    files: ["app/**/*.{ts,tsx}"],
    plugins: { "react-hooks": hooks, "jsx-a11y": accessibility },
    rules: { ...hooks.configs.recommended.rules, ...accessibility.flatConfigs.strict.rules },
  },
  { files: ["tests/**"], rules: { "no-empty-pattern": "off" } },
);
