import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { ICON_NAMES } from "../../app/ui/icon-names";

const require = createRequire(import.meta.url);

/** Writes one SVG sprite holding just the Lucide icons that the interface names. */
export function iconSprite(): Plugin {
  return {
    name: "icon-sprite",
    buildStart() {
      const symbols = [...new Set(ICON_NAMES)].map((name) => {
        const icon = readFileSync(require.resolve(`lucide-static/icons/${name}.svg`), "utf8");
        const shapes = /<svg[^>]*>(.*)<\/svg>/s.exec(icon)?.[1]?.replace(/\s*\n\s*/g, "");
        return `<symbol id="${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
      });
      const sprite = `<svg xmlns="http://www.w3.org/2000/svg"><!-- Lucide, ISC licence -->${symbols.join("")}</svg>`;
      writeFileSync(new URL("../../app/ui/icons.svg", import.meta.url), sprite);
    },
  };
}
