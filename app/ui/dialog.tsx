import { useLocation } from "@remix-run/react";
import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { Icon } from "./icon";
import { isPlainClick } from "./use-client-navigation";

const WIDTHS = { small: "w-[32rem]", default: "w-[48rem]", large: "w-[64rem]" };

export interface DialogProps {
  title: string;
  size?: keyof typeof WIDTHS;
  /** Called once it has closed and focus has gone back. */
  onClose(): void;
  children: ReactNode;
}

/** A modal that is open while mounted. Any element inside with `data-close` closes it. */
export function Dialog({ title, size = "small", onClose, children }: DialogProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const opener = document.activeElement;
    if (!dialog.open) dialog.showModal();

    // Dragging a selection out of a field also ends in a click on the backdrop.
    let pressed: EventTarget | null = null;
    const notePress = (event: PointerEvent): void => void (pressed = event.target);

    function closeFromClick(event: MouseEvent): void {
      const target = event.target as Element;
      const onBackdrop = target === dialog && pressed === dialog;
      if (!onBackdrop && !target.closest("[data-close]")) return;
      event.preventDefault();
      dialog?.close();
    }
    dialog.addEventListener("click", closeFromClick);
    dialog.addEventListener("pointerdown", notePress);
    return () => {
      dialog.removeEventListener("click", closeFromClick);
      dialog.removeEventListener("pointerdown", notePress);
      // After the page's own effects, which may know a better place.
      if (dialog.open && !dialog.isConnected) queueMicrotask(() => returnFocus(opener));
    };
  }, []);

  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      // React passes the event up through portals, so a dialog inside this one would close both.
      onClose={(event) => event.target === event.currentTarget && onClose()}
      className={`card m-auto max-h-[90dvh] max-w-[95vw] text-ink shadow-float backdrop:bg-black/50 ${WIDTHS[size]}`}
    >
      <div className="p-5 md:p-7">
        <div className="mb-3 flex items-center justify-between gap-4">
          <h2 id={titleId} className="text-xl">
            {title}
          </h2>
          <button type="button" className="icon-button -mr-2" aria-label="Close" data-close>
            <Icon name="x" />
          </button>
        </div>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

/** Browsers return focus when a dialog closes, but not when its form's success removes it. */
function returnFocus(opener: Element | null): void {
  if (document.activeElement !== document.body) return;

  const control = opener?.closest("[data-menu]")?.querySelector("summary") ?? opener;
  const target = control?.isConnected ? control : document.getElementById("main");
  (target as HTMLElement | null)?.focus({ preventScroll: true });
}

export interface DialogLinkProps extends Omit<DialogProps, "onClose"> {
  /** A real page with the same content, for when there is no script. */
  href: string;
  label: ReactNode;
  className?: string;
}

/** A link to a page that, with script, opens as a dialog instead. Navigating closes it. */
export function DialogLink({ href, label, className, ...dialog }: DialogLinkProps): ReactElement {
  const { key } = useLocation();
  const [openedAt, setOpenedAt] = useState<string>();
  if (openedAt !== undefined && openedAt !== key) setOpenedAt(undefined);

  return (
    <>
      <a
        href={href}
        className={className}
        onClick={(event) => {
          if (!isPlainClick(event)) return;
          event.preventDefault();
          setOpenedAt(key);
        }}
      >
        {label}
      </a>
      {openedAt === key && <Dialog {...dialog} onClose={() => setOpenedAt(undefined)} />}
    </>
  );
}

/** A dialog's content as a page of its own. */
export function DialogPage({
  title,
  size = "small",
  children,
}: Omit<DialogProps, "onClose">): ReactElement {
  return (
    <div className="px-4 py-8 md:py-12">
      <div className={`card mx-auto max-w-full p-5 md:p-8 ${WIDTHS[size]}`}>
        <h1 className="mb-4">{title}</h1>
        {children}
      </div>
    </div>
  );
}
