import { useId, useState, type KeyboardEvent, type ReactElement, type ReactNode } from "react";

export interface Panel {
  title: string;
  content: ReactNode;
}

/** Tabs that need script, so use them in a dialog. Hidden panels keep their fields in the form. */
export function TabbedPanels({ label, panels }: { label: string; panels: Panel[] }): ReactElement {
  const id = useId();
  const [current, setCurrent] = useState(0);

  function moveByKey({ key }: KeyboardEvent): void {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[key];
    if (wanted === undefined) return;

    const index = (wanted + panels.length) % panels.length;
    setCurrent(index);
    document.getElementById(`${id}-tab-${index}`)?.focus();
  }

  return (
    <div>
      <div role="tablist" aria-label={label} className="flex overflow-x-auto border-b">
        {panels.map(({ title }, index) => (
          <button
            key={title}
            id={`${id}-tab-${index}`}
            type="button"
            role="tab"
            aria-selected={index === current}
            aria-controls={`${id}-panel-${index}`}
            tabIndex={index === current ? 0 : -1}
            className="tab aria-selected:border-berry aria-selected:text-ink max-sm:flex-1 max-sm:justify-center max-sm:px-1.5"
            onClick={() => setCurrent(index)}
            onKeyDown={moveByKey}
          >
            {title}
          </button>
        ))}
      </div>
      {panels.map(({ title, content }, index) => (
        <div
          key={title}
          id={`${id}-panel-${index}`}
          role="tabpanel"
          aria-labelledby={`${id}-tab-${index}`}
          hidden={index !== current}
          className="-mx-1 h-[min(23.5rem,45dvh)] overflow-y-auto px-1 py-4 md:h-[min(27.5rem,55dvh)]"
        >
          {content}
        </div>
      ))}
    </div>
  );
}
