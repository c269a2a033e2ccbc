/** Outside pages that a form may end up on: `form-action` also governs the redirect after a post. */
export const FORM_DESTINATIONS = ["https://accounts.google.com"];

export function contentPolicy(nonce: string, formDestinations: string[]): string {
  // The development server injects styles and opens a socket of its own.
  const development = process.env.NODE_ENV === "development";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'`,
    `style-src 'self'${development ? " 'unsafe-inline'" : ""}`,
    `connect-src 'self'${development ? " ws:" : ""}`,
    "img-src 'self' blob:",
    "media-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
    `form-action 'self' ${formDestinations.join(" ")}`,
  ].join("; ");
}
