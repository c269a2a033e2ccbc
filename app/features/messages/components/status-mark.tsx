import type { ReactElement } from "react";
import { Icon } from "~/ui/icon";

export const MARKS = {
  sending: { label: "Sending", icon: "clock" },
  slow: { label: "Not confirmed yet", icon: "clock" },
  failed: { label: "Failed", icon: "circle-alert" },
  sent: { label: "Sent", icon: "check" },
  delivered: { label: "Delivered", icon: "check-check" },
  read: { label: "Read", icon: "check-check" },
} as const;

export type Status = keyof typeof MARKS;

export function statusMark(status: Status): ReactElement {
  const { label, icon } = MARKS[status];
  return <Icon name={icon} label={label} className={`mark-${status}`} />;
}
