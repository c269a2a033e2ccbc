import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField, TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import type { About } from "../about.server";
import { aboutSchema, HIGHLIGHT_FIELDS, LONGEST_ABOUT, LONGEST_HIGHLIGHT } from "../forms/about";
import { ABOUT_EDITOR_PATH } from "../paths";
import { Highlights } from "./about-text";
import { RevisionInput } from "./revision-input";
import { useKeptFocus } from "./use-kept-focus";

export interface AboutEditorProps extends About {
  revision: string;
  editing: boolean;
}

export function AboutEditor(props: AboutEditorProps): ReactElement {
  const { about, highlights, editing } = props;
  const heading = useKeptFocus<HTMLHeadingElement>(editing);

  return (
    <section className="card flex flex-col gap-3 p-4 md:p-5">
      <div className="flex items-center justify-between gap-3">
        <h2 ref={heading} tabIndex={-1} className="outline-none">
          Add Your About
        </h2>
        {!editing && (
          <a
            href={withQuery(ABOUT_EDITOR_PATH, { edit: 1 })}
            className="button button-small"
            data-keep-scroll
          >
            Edit
          </a>
        )}
      </div>
      {editing ? (
        <AboutForm {...props} />
      ) : (
        <>
          <p dir="auto" className={about ? "prose-text" : "text-muted"}>
            {about || "Tell seekers what you can help with. Choose Edit to write it."}
          </p>
          <h2 className="mt-2">Your Highlights</h2>
          <Highlights highlights={highlights} />
          {highlights.length === 0 && (
            <p className="text-muted">Add up to four reasons to book you.</p>
          )}
        </>
      )}
    </section>
  );
}

function AboutForm({ about, highlights, revision }: AboutEditorProps): ReactElement {
  const boxes = Object.fromEntries(
    HIGHLIGHT_FIELDS.map((name, index) => [name, highlights[index]]),
  );
  const form = useOperationForm(aboutSchema, { defaultValue: { about, ...boxes, revision } });

  return (
    <Form form={form}>
      <RevisionInput form={form} latest={revision} />
      <TextAreaField field={form.fields.about} label="About" rows={4} most={LONGEST_ABOUT} />
      <div>
        <h2>Your Highlights</h2>
        <p className="text-sm text-muted">
          Up to {LONGEST_HIGHLIGHT} characters each. Empty ones are not shown.
        </p>
      </div>
      <div className="grid gap-4 sm:grid-cols-2">
        {HIGHLIGHT_FIELDS.map((name, index) => (
          <TextField
            key={name}
            field={form.fields[name]}
            label={`Highlight ${index + 1}`}
            autoComplete="off"
          />
        ))}
      </div>
      <div className="flex flex-wrap gap-2">
        <Submit>Save About</Submit>
        <a href={ABOUT_EDITOR_PATH} className="button">
          Cancel
        </a>
      </div>
    </Form>
  );
}
