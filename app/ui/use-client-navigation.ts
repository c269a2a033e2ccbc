import { useLocation, useNavigate } from "@remix-run/react";
import { useEffect, useRef } from "react";

/**
 * Makes every plain link to this site navigate without a reload, which renders far faster than a
 * `Link` for each. A link opts out with `data-reload`, and may ask for `data-replace` or
 * `data-keep-scroll`.
 */
export function useClientNavigation(): void {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);

  useEffect(() => {
    function follow(event: MouseEvent): void {
      const link = (event.target as Element).closest("a");
      if (!link || !isPlainClick(event)) return;
      if (link.getAttribute("href")?.startsWith("#")) return jump(event, link.hash.slice(1));
      if (!staysInApp(link)) return;

      event.preventDefault();
      navigate(link.pathname + link.search + link.hash, {
        replace: "replace" in link.dataset || link.href === location.href,
        preventScrollReset: "keepScroll" in link.dataset,
      });
    }

    // On the window, so that React's own handlers have had their turn.
    window.addEventListener("click", follow);
    document.documentElement.dataset.hydrated = "";
    return () => window.removeEventListener("click", follow);
  }, [navigate]);

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;

    const heading = document.querySelector<HTMLElement>("main h1");
    if (!heading || document.activeElement?.matches("[role=alert], [role=status]")) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, [pathname]);
}

export function isPlainClick(
  event: Pick<
    MouseEvent,
    "defaultPrevented" | "button" | "metaKey" | "ctrlKey" | "shiftKey" | "altKey"
  >,
): boolean {
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  return !event.defaultPrevented && event.button === 0 && !modified;
}

/** The router takes the browser's own jump for a navigation, which drops a form's reply and closes dialogs. */
function jump(event: MouseEvent, id: string): void {
  const target = document.getElementById(id);
  if (!target) return;

  event.preventDefault();
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.scrollIntoView();
  target.focus({ preventScroll: true });
}

function staysInApp(link: HTMLAnchorElement): boolean {
  if (link.origin !== location.origin) return false;
  return !link.target && !link.hasAttribute("download") && !("reload" in link.dataset);
}
