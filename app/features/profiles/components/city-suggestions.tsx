import type { ReactElement } from "react";
import { CITIES } from "../cities";

/** For a text input with `list="cities"`. */
export function CitySuggestions(): ReactElement {
  return (
    <datalist id="cities">
      {CITIES.map((city) => (
        <option key={city} value={city} />
      ))}
    </datalist>
  );
}
