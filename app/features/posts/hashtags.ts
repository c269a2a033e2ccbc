/** One key for a tag however it was typed: any letter case, with or without its sign or joiners. */
export function hashtagKey(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/^#|\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase()
    .normalize("NFC");
}
