export type RefusalCode =
  | "invalid"
  | "sign-in"
  | "forbidden"
  | "age-unknown"
  | "not-found"
  | "conflict"
  | "rate-limited"
  | "unavailable";

/** An expected "no", with a message for the member. Faults are thrown instead. */
export interface Refusal {
  refused: RefusalCode;
  message: string;
  /** The input field that it is about. */
  field?: string;
}

export function refuse(code: RefusalCode, message: string, field?: string): Refusal {
  return { refused: code, message, field };
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === "object" && outcome !== null && "refused" in outcome;
}
