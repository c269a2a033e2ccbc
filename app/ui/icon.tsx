import type { ReactElement } from "react";
import type { IconName } from "./icon-names";
import sprite from "./icons.svg?url";

/** Decorative unless it has a `label`: name the control that holds it. */
export function Icon(props: { name: IconName; className?: string; label?: string }): ReactElement {
  const { name, className, label } = props;
  const classes = className ? `icon ${className}` : "icon";
  const drawing = <use href={`${sprite}#${name}`} />;

  return label ? (
    <svg className={classes} role="img" aria-label={label}>
      {drawing}
    </svg>
  ) : (
    <svg className={classes} aria-hidden="true">
      {drawing}
    </svg>
  );
}
