import { useNavigation } from "@remix-run/react";
import type { ReactElement } from "react";

/** Stands in for the browser's own loading sign, which script-led navigation does not show. */
export function NavigationProgress(): ReactElement | null {
  if (useNavigation().state === "idle") return null;
  return (
    <div
      data-navigating
      className="absolute -bottom-px left-0 h-0.5 w-11/12 bg-berry transition-[width] delay-150 duration-3000 ease-out starting:w-0"
    />
  );
}
