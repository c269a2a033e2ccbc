import { FormProvider, FormStateInput } from "@conform-to/react";
import {
  Form as RemixForm,
  useNavigation,
  type FormProps as RemixFormProps,
} from "@remix-run/react";
import {
  createContext,
  useContext,
  useState,
  type ComponentProps,
  type FormEvent,
  type ReactElement,
} from "react";
import { HiddenFields } from "../action-button";
import { ErrorSummary } from "./error-summary";
import type { OperationForm } from "./use-operation-form";

export interface FormProps<Input extends Record<string, unknown>> extends Omit<
  RemixFormProps,
  "hidden"
> {
  form: OperationForm<Input>;
  /** Hidden fields. */
  values?: Record<string, string | number | undefined>;
  /** Needed by a form with Conform's list buttons, to keep its rows' keys without script. */
  hasLists?: boolean;
}

const BusyContext = createContext(false);

/** Posts with the CSRF token, and puts the error summary first. */
export function Form<Input extends Record<string, unknown>>(props: FormProps<Input>): ReactElement {
  const { form, values, hasLists, className = "flex flex-col gap-5", children, ...rest } = props;
  const { meta, intent, reply } = form;
  const [attempts, setAttempts] = useState(0);
  const { formData } = useNavigation();
  const busy = formData !== undefined && (formData.get("intent") ?? undefined) === intent;

  function handleSubmit(event: FormEvent<HTMLFormElement>): void {
    const { submitter } = event.nativeEvent as SubmitEvent;
    // Conform submits by itself to validate and to edit lists; those are not attempts.
    if (submitter?.getAttribute("name") !== "__intent__") {
      if (busy) return event.preventDefault();
      setAttempts(attempts + 1);
    }
    meta.onSubmit(event);
  }

  return (
    <FormProvider context={meta.context}>
      <RemixForm
        method="post"
        id={meta.id}
        noValidate
        onSubmit={handleSubmit}
        className={className}
        {...rest}
      >
        <HiddenFields fields={{ intent, ...values }} />
        {hasLists && <FormStateInput formId={meta.id} />}
        <ErrorSummary formId={meta.id} errors={meta.allErrors} attempts={attempts} reply={reply} />
        <BusyContext.Provider value={busy}>{children}</BusyContext.Provider>
      </RemixForm>
    </FormProvider>
  );
}

/** Enter presses a form's first submit button, so put this one before any other. */
export function Submit(props: ComponentProps<"button"> & { busyLabel?: string }): ReactElement {
  const { busyLabel = "Saving...", className = "button button-primary", children, ...rest } = props;
  const busy = useContext(BusyContext);
  return (
    <button type="submit" className={className} {...rest}>
      {busy ? busyLabel : children}
    </button>
  );
}
