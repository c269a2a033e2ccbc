import { hash, verify } from "@node-rs/argon2";
import { randomToken } from "~/platform/tokens.server";

/** Argon2id at OWASP's recommended cost: 19 MiB, two passes, one lane. */
const COST = { memoryCost: 19456, timeCost: 2, parallelism: 1 };

let decoy: Promise<string> | undefined;

// Keyboards differ in how they compose the same letter.
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"), COST);
}

/** Takes as long without a stored hash, so that timing does not tell which addresses exist. */
export async function checkPassword(
  stored: string | null | undefined,
  password: string,
): Promise<boolean> {
  return verify(
    stored ?? (await (decoy ??= hashPassword(randomToken()))),
    password.normalize("NFKC"),
  );
}
