import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { priceLabel } from "~/features/mentoring/components/price-label";
import { ActionButton } from "~/ui/action-button";
import { useShell } from "~/ui/shell-context";
import type { Dispute } from "../list-disputes.server";
import { fullTime } from "../wording";

export function DisputeCard({ dispute }: { dispute: Dispute }): ReactElement {
  const { id: bookingId, topic, pricePaise, sides } = dispute;

  return (
    <li className="card flex flex-col gap-4 p-5">
      <div>
        <h2 className="prose-text" dir="auto">
          {topic}
        </h2>
        <p className="text-sm text-muted">
          {fullTime(dispute, useShell().timeZone)} · {priceLabel(pricePaise)}
        </p>
      </div>
      {sides.map(({ id, name, role, statement }, index) => (
        <div key={role} className="rounded-[10px] bg-soft px-4 py-3">
          <p className="text-sm">
            <a href={profilePath(id)} className="link">
              {name}
            </a>
            {`, the ${role}, ${index === 0 ? "reported" : "contests it"}:`}
          </p>
          <p className="prose-text" dir="auto">
            {statement}
          </p>
        </div>
      ))}
      <div className="flex flex-wrap gap-2">
        <ActionButton fields={{ bookingId, ruling: "upheld" }}>Uphold the report</ActionButton>
        <ActionButton fields={{ bookingId, ruling: "overturned" }}>
          The session took place
        </ActionButton>
      </div>
    </li>
  );
}
