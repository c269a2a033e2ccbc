import {
  useForm,
  type DefaultValue,
  type FormMetadata,
  type SubmissionResult,
} from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod";
import { useActionData } from "@remix-run/react";
import type { z } from "zod";

/** What an action answers when a form is not done. */
export interface FormReply {
  intent?: string;
  result: SubmissionResult;
}

export interface FormOptions<Input> {
  /** Tells apart the forms of one page, and picks the action's handler. */
  intent?: string;
  /** Give a new id to start the form afresh. */
  id?: string;
  defaultValue?: DefaultValue<Input>;
}

export interface OperationForm<Input extends Record<string, unknown>> {
  meta: FormMetadata<Input>;
  fields: ReturnType<FormMetadata<Input>["getFieldset"]>;
  intent?: string;
  reply?: SubmissionResult;
}

/** A Conform form that checks its schema in the browser and shows the action's reply. */
export function useOperationForm<Schema extends z.ZodTypeAny>(
  schema: Schema,
  { intent, id = intent ?? "form", defaultValue }: FormOptions<z.input<Schema>> = {},
): OperationForm<z.input<Schema>> {
  const answer = useActionData() as FormReply | undefined;
  const reply = answer?.intent === intent ? answer?.result : undefined;

  const [meta, fields] = useForm<z.input<Schema>>({
    id,
    defaultValue,
    lastResult: reply,
    shouldRevalidate: "onInput",
    onValidate: ({ formData }) => parseWithZod(formData, { schema }),
  });
  return { meta, fields, intent, reply };
}
