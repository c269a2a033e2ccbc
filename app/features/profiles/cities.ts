import { tidyLine } from "~/common/text";

/** Offered as suggestions, each with the other names that people type for it. Any city is accepted. */
const KNOWN_CITIES: Record<string, string[]> = {
  Ahmedabad: ["Amdavad"],
  Bengaluru: ["Bangalore", "बेंगलुरु"],
  Bhopal: [],
  Bhubaneswar: [],
  Chandigarh: [],
  Chennai: ["Madras", "சென்னை"],
  Coimbatore: ["Kovai"],
  Delhi: ["New Delhi", "दिल्ली"],
  Gurugram: ["Gurgaon"],
  Guwahati: [],
  Hyderabad: [],
  Indore: [],
  Jaipur: [],
  Kochi: ["Cochin"],
  Kolkata: ["Calcutta", "কলকাতা"],
  Lucknow: [],
  Mumbai: ["Bombay", "मुंबई"],
  Mysuru: ["Mysore"],
  Noida: [],
  Patna: [],
  Pune: ["Poona", "पुणे"],
  Thiruvananthapuram: ["Trivandrum"],
  Vadodara: ["Baroda"],
  Varanasi: ["Banaras", "Benares"],
  Visakhapatnam: ["Vizag"],
};

export const CITIES = Object.keys(KNOWN_CITIES);
export const LONGEST_CITY = 60;

const BY_ANY_NAME = new Map(
  Object.entries(KNOWN_CITIES).flatMap(([city, others]) =>
    [city, ...others].map((name) => [name.toLowerCase(), city] as const),
  ),
);

/** What members are matched by: "Bangalore, Karnataka" and "bengaluru" are the same place. */
export function cityKey(typed: string): string {
  const name = tidyLine(typed.split(",")[0] ?? "").toLowerCase();
  return BY_ANY_NAME.get(name)?.toLowerCase() ?? name;
}
