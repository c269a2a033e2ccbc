import type { ReactElement } from "react";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { sessionPath } from "../paths";
import { LIMITS, reviewSchema } from "../schema";
import { StarPicker } from "./stars";

export function ReviewForm({
  bookingId,
  returnTo,
}: {
  bookingId: number;
  returnTo?: string;
}): ReactElement {
  const form = useOperationForm(reviewSchema, { intent: "review" });

  return (
    <Form
      form={form}
      action={sessionPath(bookingId, "review")}
      values={{ bookingId, returnTo }}
      className="flex flex-col gap-3"
    >
      <StarPicker field={form.fields.rating} />
      <TextAreaField
        field={form.fields.comment}
        label="Your review"
        hint="It appears with your name on the mentor's pages, which may be public."
        rows={3}
        most={LIMITS.review}
      />
      <Submit className={`button self-start ${returnTo ? "button-soft" : "button-primary"}`}>
        Submit review
      </Submit>
    </Form>
  );
}
