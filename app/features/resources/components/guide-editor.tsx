import type { ReactElement } from "react";
import { CATEGORIES } from "~/features/profiles/schema";
import { DialogLink } from "~/ui/dialog";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField, TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { PageHeader } from "~/ui/page-header";
import type { EditableGuide } from "../guide";
import { deleteGuidePath, MANAGE_GUIDES_PATH } from "../paths";
import { GUIDE_LIMITS, guideSchema } from "../schema";
import { DELETE_GUIDE_TITLE, DeleteGuide } from "./delete-guide";

const STATES = [
  { value: "draft", label: "Draft", hint: "Only admins can read it. Save to see how it looks." },
  { value: "published", label: "Published", hint: "Every member can read it in Resources." },
];

export interface GuideEditorProps {
  guide: EditableGuide | null;
  categories: string[];
  submissionKey: string;
}

export function GuideEditor({ guide, categories, submissionKey }: GuideEditorProps): ReactElement {
  const { title, summary, category, markdown, publishedAt } = guide ?? {};
  const form = useOperationForm(guideSchema, {
    id: `guide-${guide?.id ?? "new"}`,
    defaultValue: {
      title,
      summary,
      category,
      markdown,
      state: publishedAt ? "published" : "draft",
    },
  });
  const { fields } = form;

  return (
    <>
      <PageHeader
        title={guide ? "Edit guide" : "New guide"}
        back={{ href: MANAGE_GUIDES_PATH, label: "Back to guides" }}
      >
        {guide && (
          <DialogLink
            href={deleteGuidePath(guide.id)}
            label="Delete"
            title={DELETE_GUIDE_TITLE}
            className="button button-small button-danger"
          >
            <DeleteGuide id={guide.id} title={guide.title} />
          </DialogLink>
        )}
      </PageHeader>
      <Form form={form} values={{ submissionKey }} className="card flex flex-col gap-5 p-5">
        <TextField field={fields.title} label="Title" autoComplete="off" />
        <TextField
          field={fields.summary}
          label="Summary"
          hint="One sentence, shown in the list."
          autoComplete="off"
        />
        <TextField
          field={fields.category}
          label="Category"
          hint="Choose one, or type your own."
          list="guide-categories"
          autoComplete="off"
        />
        <datalist id="guide-categories">
          {[...new Set([...categories, ...CATEGORIES])].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <TextAreaField
          field={fields.markdown}
          label="Guide"
          hint="In Markdown: ## Heading, **bold**, - list, > quotation, [link](https://…) and tables. A picture shows as a link."
          rows={18}
          most={GUIDE_LIMITS.markdown}
        />
        <ChoiceGroup
          field={fields.state}
          label="Who can read it"
          type="radio"
          look="list"
          choices={STATES}
        />
        <Submit className="button button-primary self-start">Save guide</Submit>
      </Form>
    </>
  );
}
