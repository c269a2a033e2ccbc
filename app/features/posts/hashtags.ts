import { fitsIn } from "~/common/text";
import { POST_LIMITS } from "./limits";

/** One key for a tag however it was typed: any letter case, with or without its sign or joiners. */
export function hashtagKey(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/^#|\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase()
    .normalize("NFC");
}

/** "#1" is a number, not a tag. */
export function isHashtagKey(key: string): boolean {
  return (
    /^[\p{L}\p{M}\p{N}_]+$/u.test(key) &&
    /\p{L}/u.test(key) &&
    fitsIn(key, POST_LIMITS.hashtagCharacters)
  );
}
