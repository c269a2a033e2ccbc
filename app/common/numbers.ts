const indian = new Intl.NumberFormat("en-IN", { maximumFractionDigits: 2 });

export function formatNumber(value: number): string {
  return indian.format(value);
}

export function formatRupees(paise: number): string {
  const amount = formatNumber(Math.abs(paise) / 100).replace(/\.\d$/, "$&0");
  return `${paise < 0 ? "-" : ""}₹${amount}`;
}

const SHORT_UNITS = [
  [1e9, "B"],
  [1e6, "M"],
  [1e3, "k"],
] as const;

/** 40k, 1.2M. Rounds down, so that a count never looks larger than it is. */
export function shortCount(count: number): string {
  const unit = SHORT_UNITS.find(([size]) => count >= size);
  return unit ? `${Math.floor((count * 10) / unit[0]) / 10}${unit[1]}` : String(count);
}

export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count < 1000 ? count : formatNumber(count)} ${count === 1 ? one : many}`;
}

const MULTIPLIERS: Record<string, number> = {
  "": 1,
  k: 1e3,
  l: 1e5,
  lac: 1e5,
  lakh: 1e5,
  m: 1e6,
  million: 1e6,
  cr: 1e7,
  crore: 1e7,
  b: 1e9,
};

const TYPED_NUMBER =
  /^(?:₹|rs\.?|inr)?\s*(\d+|\d{1,3}(?:[, ]\d{2,3})*[, ]\d{3})(\.\d+)?\s*([a-z]*?)s?\s*(?:\/-|\+)?$/;

/** Reads a number as people type it: ₹1,200, Rs. 500/-, 1,20,000, 40k, 1.5 lakh. */
export function parseTypedNumber(typed: string): number | null {
  const [, whole, fraction = "", unit = ""] = TYPED_NUMBER.exec(typed.trim().toLowerCase()) ?? [];
  if (!whole || !Object.hasOwn(MULTIPLIERS, unit)) return null;
  const value = Number(whole.replace(/\D/g, "") + fraction) * (MULTIPLIERS[unit] ?? 1);
  return Math.round(value * 100) / 100;
}
