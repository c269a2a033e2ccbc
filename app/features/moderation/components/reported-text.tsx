import type { ReactElement } from "react";

export function ReportedText({ text }: { text: string }): ReactElement {
  return (
    <blockquote dir="auto" className="prose-text rounded-[10px] bg-soft px-4 py-3 text-[0.9375rem]">
      {text || <span className="text-muted italic">It has no text.</span>}
    </blockquote>
  );
}
