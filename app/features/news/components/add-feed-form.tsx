import type { ReactElement } from "react";
import { Form, Submit } from "~/ui/form/form";
import { TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { feedSchema } from "../schema";

/** It starts afresh when `newestId` changes. */
export function AddFeedForm({ newestId = 0 }: { newestId?: number }): ReactElement {
  const form = useOperationForm(feedSchema, { intent: "add", id: `feed-${newestId}` });

  return (
    <Form form={form} className="card flex flex-col gap-5 p-5">
      <TextField
        field={form.fields.url}
        label="Feed address"
        hint="An RSS or Atom feed, such as https://example.com/feed"
        inputMode="url"
        autoComplete="off"
        autoCapitalize="none"
        dir="ltr"
      />
      <TextField
        field={form.fields.name}
        label="Name (optional)"
        hint="Shown under each headline. Leave it blank to use the feed's own."
        autoComplete="off"
      />
      <Submit busyLabel="Reading the feed..." className="button button-primary self-start">
        Add feed
      </Submit>
    </Form>
  );
}
