import type { ReactElement } from "react";
import type { IconName } from "./icon-names";
import sprite from "./icons.svg?url";

/** Decorative: name the control that holds it. */
export function Icon({ name, className }: { name: IconName; className?: string }): ReactElement {
  return (
    <svg className={className ? `icon ${className}` : "icon"} aria-hidden="true">
      <use href={`${sprite}#${name}`} />
    </svg>
  );
}
