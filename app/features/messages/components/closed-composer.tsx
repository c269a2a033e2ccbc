import { useActionData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { FormReply } from "~/ui/form/use-operation-form";
import { Icon } from "~/ui/icon";

/** Takes the form's place. If a message was just refused, its words are still there to copy. */
export function ClosedComposer({ reason }: { reason: string }): ReactElement {
  const refused = (useActionData() as FormReply | undefined)?.result?.initialValue?.content;

  return (
    <div className="p-4 text-center text-sm text-muted" role="status">
      <p>
        <Icon name="lock" className="mr-1.5 -mt-0.5 inline size-4" />
        {reason}
      </p>
      {typeof refused === "string" && (
        <p className="prose-text mt-2 text-bad" dir="auto">
          Failed to send message: {refused}
        </p>
      )}
    </div>
  );
}
