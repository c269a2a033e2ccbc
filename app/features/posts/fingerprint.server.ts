import { hash } from "node:crypto";

/**
 * Names one filling-in of a form by its key and its content. The key alone would not do: after Back,
 * a browser shows the old key, and something new typed there must not pass for a repeat.
 */
export function fingerprint(submission: object): string {
  return hash("sha256", JSON.stringify(submission), "base64url").slice(0, 22);
}
