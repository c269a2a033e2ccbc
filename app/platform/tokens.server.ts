import { hash, randomBytes } from "node:crypto";

export function randomToken(bytes: number = 32): string {
  return randomBytes(bytes).toString("base64url");
}

/** Tokens are stored hashed, so that a copy of the database opens no account. */
export function hashToken(token: string): string {
  return hash("sha256", token, "base64url");
}
