import type { SubmissionResult } from "@conform-to/react";
import type { ReactElement } from "react";
import { initialText, type AnyField } from "~/ui/form/field";
import { CONFLICT } from "../forms/fields";

export interface RevisionInputProps {
  form: { fields: { revision: AnyField }; reply?: SubmissionResult };
  /** What is stored now. */
  latest?: string;
}

/**
 * A form keeps the revision that it was opened with, through errors and added rows. It takes the
 * latest only once the member has been told of the conflict.
 */
export function RevisionInput({ form, latest }: RevisionInputProps): ReactElement {
  const { revision } = form.fields;
  const wasTold = form.reply?.error?.[""]?.includes(CONFLICT);
  return (
    <input
      type="hidden"
      name={revision.name}
      value={(wasTold ? latest : initialText(revision)) ?? ""}
    />
  );
}
