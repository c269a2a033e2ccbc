import type { ReactElement, ReactNode } from "react";
import { Form, Submit } from "~/ui/form/form";
import type { OperationForm } from "~/ui/form/use-operation-form";
import { NO_DURATION, NO_TIME_SLOT } from "../../forms/sections";
import { CONFIGURATION_PATH } from "../../paths";

export interface SectionFormProps<Input extends Record<string, unknown>> {
  form: OperationForm<Input>;
  children: ReactNode;
}

/** A section's fields, above a save bar that stays in view. */
export function SectionForm<Input extends Record<string, unknown>>(
  props: SectionFormProps<Input>,
): ReactElement {
  const { form, children } = props;
  const blocker = Object.values(form.meta.allErrors)
    .flat()
    .find((message) => message === NO_DURATION || message === NO_TIME_SLOT);

  return (
    <Form form={form} hasLists>
      {/* Enter presses the first submit button, which must not be one that removes a row. */}
      <button type="submit" className="sr-only" tabIndex={-1} aria-hidden="true" />
      {children}
      <div className="save-bar">
        <Submit className="button button-primary max-sm:grow" busyLabel="Saving Settings...">
          Save Configuration
        </Submit>
        <a href={CONFIGURATION_PATH} className="button button-quiet" data-keep-scroll>
          Cancel
        </a>
        {blocker && <p className="w-full text-sm font-medium text-bad">{blocker}</p>}
      </div>
    </Form>
  );
}
