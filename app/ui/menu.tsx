import { useLocation } from "@remix-run/react";
import { useEffect, type ReactElement, type ReactNode } from "react";

export interface MenuProps {
  /** What the button shows. */
  button: ReactNode;
  /** The button's name, when it shows no text. */
  label?: string;
  buttonClassName?: string;
  panelClassName?: string;
  onToggle?: (isOpen: boolean) => void;
  /** Links and buttons with the class `menu-item`. */
  children: ReactNode;
}

export function Menu(props: MenuProps): ReactElement {
  const {
    button,
    label,
    buttonClassName = "icon-button",
    panelClassName = "menu-panel",
    onToggle,
    children,
  } = props;
  return (
    // A member may open it before the page has hydrated.
    <details
      className="relative"
      data-menu
      onToggle={onToggle && ((event) => onToggle(event.currentTarget.open))}
      suppressHydrationWarning
    >
      <summary
        className={`list-none [&::-webkit-details-marker]:hidden ${buttonClassName}`}
        aria-label={label}
      >
        {button}
      </summary>
      <div className={panelClassName}>{children}</div>
    </details>
  );
}

function openMenus(): HTMLDetailsElement[] {
  return [...document.querySelectorAll<HTMLDetailsElement>("details[data-menu][open]")];
}

/** Closes any menu on Escape, a click or focus outside it, and navigation. Call it once. */
export function useMenuDismissal(): void {
  const location = useLocation();

  useEffect(() => {
    function dismiss(event: Event): void {
      // A dialog opened from a menu returns focus to it, so the menu waits.
      if ((event.target as Element).closest("dialog")) return;

      for (const menu of openMenus()) {
        if (event instanceof KeyboardEvent) {
          if (event.key !== "Escape") return;
          menu.querySelector("summary")?.focus();
          menu.open = false;
        } else if (!event.composedPath().includes(menu)) {
          menu.open = false;
        }
      }
    }

    const types = ["click", "focusin", "keydown"];
    for (const type of types) document.addEventListener(type, dismiss);
    return () => {
      for (const type of types) document.removeEventListener(type, dismiss);
      for (const menu of openMenus()) menu.open = false;
    };
  }, [location]);
}
