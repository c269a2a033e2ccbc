import type { ReactElement } from "react";
import type { CursorPage } from "~/common/cursors";
import { timeAgo } from "~/common/time";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { LoadMore, usePagedList } from "~/ui/load-more";
import { PageHeader } from "~/ui/page-header";
import { Section } from "~/ui/section";
import { useShell } from "~/ui/shell-context";
import { KIND_LABELS, type Feedback } from "../feedback";
import { feedbackSchema, LONGEST_FEEDBACK } from "../schema";

const KINDS = Object.entries(KIND_LABELS).map(([value, label]) => ({ value, label }));

export interface FeedbackPageProps {
  sent: CursorPage<Feedback>;
  submissionKey: string;
}

export function FeedbackPage(data: FeedbackPageProps): ReactElement {
  const list = usePagedList(data, ({ sent }) => sent);
  const form = useOperationForm(feedbackSchema, {
    id: `after-${data.sent.items[0]?.id ?? 0}`,
    defaultValue: { kind: "idea" },
  });

  return (
    <div className="page">
      <PageHeader title="Feedback" subtitle="Tell the admins what would make this place better." />
      <Form
        form={form}
        values={{ submissionKey: data.submissionKey }}
        className="card flex flex-col gap-5 p-5"
      >
        <ChoiceGroup
          field={form.fields.kind}
          label="What is it about?"
          type="radio"
          choices={KINDS}
        />
        <TextAreaField
          field={form.fields.message}
          label="Your feedback"
          hint="Only admins see it, with your name."
          rows={5}
          most={LONGEST_FEEDBACK}
        />
        <Submit busyLabel="Sending..." className="button button-primary self-start">
          Send feedback
        </Submit>
      </Form>
      {list.items.length > 0 && (
        <Section title="What you have sent">
          {list.items.map((feedback) => (
            <SentFeedback key={feedback.id} feedback={feedback} />
          ))}
          <LoadMore list={list} />
        </Section>
      )}
    </div>
  );
}

function SentFeedback({ feedback }: { feedback: Feedback }): ReactElement {
  const { id, kind, message, createdAt, state, reply, repliedAt } = feedback;
  const { now } = useShell();

  return (
    <article id={`feedback-${id}`} className="card flex flex-col gap-3 p-5">
      <p className="flex items-center justify-between gap-3 text-sm text-muted">
        {`${KIND_LABELS[kind]} · ${timeAgo(createdAt, now)}`}
        <span className={reply ? "badge bg-good-soft text-good" : "badge"}>
          {reply ? "Replied" : state === "handled" ? "Read" : "Sent"}
        </span>
      </p>
      <p className="prose-text" dir="auto">
        {message}
      </p>
      {repliedAt && (
        <div className="rounded-[10px] bg-soft px-4 py-3">
          <p className="mb-1 text-sm font-semibold">{`Reply from the admins · ${timeAgo(repliedAt, now)}`}</p>
          <p className="prose-text" dir="auto">
            {reply}
          </p>
        </div>
      )}
    </article>
  );
}
