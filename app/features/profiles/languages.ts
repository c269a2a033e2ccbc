// prettier-ignore
export const LANGUAGES = [
  "English", "Hindi", "Assamese", "Bengali", "Bhojpuri", "Gujarati", "Kannada", "Kashmiri",
  "Konkani", "Maithili", "Malayalam", "Manipuri", "Marathi", "Nepali", "Odia", "Punjabi", "Sindhi",
  "Tamil", "Telugu", "Urdu", "Arabic", "French", "German", "Spanish",
] as const;

/** Reads the stored form. */
export function splitLanguages(stored: string): string[] {
  return stored ? stored.split(",") : [];
}
