import { tidyLine } from "~/common/text";

// prettier-ignore
export const CATEGORIES = [
  "Snacking", "Tech Talk", "Fitness", "Gaming", "Style", "Travel", "Foodie", "Photography", "Music",
  "Lifestyle", "Parenting", "Education", "Sports", "Finance", "DIY", "Pets", "Health", "Art",
  "Vlogging", "Comedy", "Motivation", "Tutorials", "Unboxing", "Product Reviews", "Home Decor",
  "Tech Reviews", "Beauty", "Interior Design", "Crafting", "Sustainability", "Nature", "Streetwear",
  "Mental Health", "Personal Growth", "Adventure", "Car Enthusiasts", "Luxury", "Hobbies",
  "Life Hacks",
];

/** Other names under which people look for a category. */
export const CATEGORY_ALIASES = {
  Food: "Foodie",
  "Life style": "Lifestyle",
  Technology: "Tech Talk",
  Entertainment: "Comedy",
  Fashion: "Style",
};

const LISTED = new Map([
  ...CATEGORIES.map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries(CATEGORY_ALIASES).map(([alias, name]) => [alias.toLowerCase(), name] as const),
]);

/** The listed category that a name or alias means, or else the member's own wording. */
export function categoryName(typed: string): string {
  const name = tidyLine(typed).replace(/^#/, "");
  return LISTED.get(name.toLowerCase()) ?? name;
}

/** What members are matched by. */
export function categoryKey(typed: string): string {
  return categoryName(typed).toLowerCase();
}

/** Each category once, as first written. */
export function distinctCategories(typed: string[]): string[] {
  const names = new Map<string, string>();
  for (const name of typed.map(categoryName)) {
    if (name && !names.has(name.toLowerCase())) names.set(name.toLowerCase(), name);
  }
  return [...names.values()];
}
