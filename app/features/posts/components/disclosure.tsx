import { useState, type ReactElement, type ReactNode } from "react";
import type { AnyField } from "~/ui/form/field";
import { Icon } from "~/ui/icon";
import type { IconName } from "~/ui/icon-names";

export interface DisclosureProps {
  icon: IconName;
  title: string;
  /** It opens by itself when any of these has a value or an error. */
  fields: AnyField[];
  children: ReactNode;
}

/** A part of the composer that most posts do not need. */
export function Disclosure({ icon, title, fields, children }: DisclosureProps): ReactElement {
  const isNeeded = fields.some((field) => field.errors || field.initialValue);
  // It must not close under the member's hands once they have put an error right.
  const [wasNeeded, setWasNeeded] = useState(isNeeded);
  if (isNeeded && !wasNeeded) setWasNeeded(true);

  return (
    <details open={wasNeeded} className="group" suppressHydrationWarning>
      <summary className="flex min-h-12 list-none items-center gap-3 text-[0.9375rem] font-semibold [&::-webkit-details-marker]:hidden">
        <Icon name={icon} className="text-muted" />
        {title}
        <Icon name="chevron-down" className="ml-auto text-muted group-open:rotate-180" />
      </summary>
      <div className="flex flex-col gap-4 pt-1 pb-5">{children}</div>
    </details>
  );
}
