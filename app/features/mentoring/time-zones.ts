import { z } from "zod";

/** Intl still lists these zones under names that their cities have dropped. */
const RENAMED: Record<string, string> = {
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "America/Godthab": "America/Nuuk",
  "Europe/Kiev": "Europe/Kyiv",
};

/** Browsers have lists of their own, so send this one from a loader rather than render it directly. */
export const TIME_ZONES = [
  ...new Set([...Intl.supportedValuesOf("timeZone").map((zone) => RENAMED[zone] ?? zone), "UTC"]),
].sort();

const BY_LOWER_CASE = new Map(
  [...TIME_ZONES.map((zone) => [zone, zone] as const), ...Object.entries(RENAMED)].map(
    ([name, zone]) => [name.toLowerCase(), zone],
  ),
);

export function knownTimeZone(name: string): string | undefined {
  return BY_LOWER_CASE.get(name.trim().toLowerCase());
}

const UNKNOWN = "Choose a time zone from the list";

export const timeZoneField = z
  .string({ message: UNKNOWN })
  .transform(knownTimeZone)
  .pipe(z.string({ message: UNKNOWN }));
