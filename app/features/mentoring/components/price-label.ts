import { formatRupees } from "~/common/numbers";

export function priceLabel(paise: number): string {
  return paise === 0 ? "Free" : formatRupees(paise);
}
