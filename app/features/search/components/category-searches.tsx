import type { ReactElement } from "react";
import { Section } from "~/ui/section";
import { searchPath } from "../paths";

export function CategorySearches({ categories }: { categories: string[] }): ReactElement {
  return (
    <Section title="Find creators by category">
      <div className="flex flex-wrap gap-2">
        {categories.map((category) => (
          <a key={category} href={searchPath(category, "people")} className="chip">
            {category}
          </a>
        ))}
      </div>
    </Section>
  );
}
