import { useEffect, useState, type ReactElement } from "react";
import { Icon } from "./icon";

export interface Toast {
  message: string;
  href?: string;
}

type Shown = Toast & { id: number; silent?: boolean };

const MOST_TOASTS = 5;
const TOAST_MILLISECONDS = 5000;

let add: ((toast: Omit<Shown, "id">) => void) | undefined;
let lastId = 0;

export function showToast(toast: Toast): void {
  add?.(toast);
}

/** Tells screen readers only. */
export function announce(message: string): void {
  add?.({ message, silent: true });
}

/** The page's one polite region. */
export function LiveRegion(): ReactElement {
  const [toasts, setToasts] = useState<Shown[]>([]);

  useEffect(() => {
    add = (toast) =>
      setToasts((shown) => [...shown, { ...toast, id: ++lastId }].slice(-MOST_TOASTS));
  }, []);

  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-20 z-50 flex flex-col items-center gap-2 md:right-auto md:bottom-6 md:left-6 md:items-start"
    >
      {toasts.map((toast) => (
        <ToastItem key={toast.id} toast={toast} setToasts={setToasts} />
      ))}
    </div>
  );
}

function ToastItem(props: {
  toast: Shown;
  setToasts: (change: (shown: Shown[]) => Shown[]) => void;
}): ReactElement {
  const { toast, setToasts } = props;
  const [hovered, setHovered] = useState(false);
  const [focused, setFocused] = useState(false);
  const [dismissed, setDismissed] = useState(false);

  useEffect(() => {
    if ((hovered || focused) && !dismissed) return;
    const remove = (): void => setToasts((shown) => shown.filter((other) => other !== toast));
    const timer = setTimeout(remove, dismissed ? 0 : TOAST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [hovered, focused, dismissed, toast, setToasts]);

  if (toast.silent) return <p className="sr-only">{toast.message}</p>;

  return (
    <div
      className="pointer-events-auto flex max-w-sm items-center gap-1 rounded-card bg-ink pl-4 text-[0.9375rem] text-page shadow-float"
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      onFocusCapture={() => setFocused(true)}
      onBlurCapture={() => setFocused(false)}
    >
      <p className="min-w-0 py-3" dir="auto">
        {toast.href ? (
          <a href={toast.href} className="underline underline-offset-2">
            {toast.message}
          </a>
        ) : (
          toast.message
        )}
      </p>
      <button
        type="button"
        className="icon-button hover:bg-page/15"
        aria-label="Dismiss"
        onClick={() => setDismissed(true)}
      >
        <Icon name="x" className="size-4" />
      </button>
    </div>
  );
}
