import type { ReactElement } from "react";
import { priceFor, type Mentor } from "../configuration";
import { priceLabel } from "./price-label";

export function PriceList({
  pricePerHour,
  durations,
}: Pick<Mentor, "pricePerHour" | "durations">): ReactElement {
  return (
    <dl className="grid grid-cols-4 gap-2 text-center tabular-nums">
      {durations.map((minutes) => (
        <div key={minutes} className="rounded-[10px] border py-2">
          <dt className="text-xs text-muted">{`${minutes} min`}</dt>
          <dd className="font-semibold max-sm:text-sm">
            {priceLabel(priceFor(pricePerHour, minutes))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
