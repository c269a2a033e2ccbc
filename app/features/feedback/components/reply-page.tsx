import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { timeAgo } from "~/common/time";
import { ActionButton } from "~/ui/action-button";
import { Avatar } from "~/ui/avatar";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { PageHeader } from "~/ui/page-header";
import { useShell } from "~/ui/shell-context";
import { KIND_LABELS, type ReceivedFeedback } from "../feedback";
import { INBOX_PATH } from "../paths";
import { LONGEST_FEEDBACK, replySchema } from "../schema";

export function ReplyPage({ feedback }: { feedback: ReceivedFeedback }): ReactElement {
  const { id, memberId, name, avatarId, kind, message, createdAt, state, reply } = feedback;
  const { now } = useShell();
  const form = useOperationForm(replySchema, {
    intent: "reply",
    id: `reply-${id}`,
    defaultValue: { reply },
  });

  return (
    <>
      <PageHeader title="Reply to feedback" back={{ href: INBOX_PATH, label: "Back to feedback" }}>
        {state === "waiting" && (
          <ActionButton
            fields={{ intent: "mark-read", feedbackId: id }}
            className="button button-small"
          >
            Mark as read
          </ActionButton>
        )}
      </PageHeader>
      <article className="card flex flex-col gap-3 p-5">
        <a href={profilePath(memberId)} className="flex items-center gap-3 self-start">
          <Avatar name={name} avatarId={avatarId} />
          <span className="row-text">
            <strong dir="auto">{name}</strong>
            <span>{`${KIND_LABELS[kind]} · ${timeAgo(createdAt, now)}`}</span>
          </span>
        </a>
        <p className="prose-text" dir="auto">
          {message}
        </p>
      </article>
      <Form form={form} values={{ feedbackId: id }} className="card flex flex-col gap-5 p-5">
        <TextAreaField
          field={form.fields.reply}
          label="Your reply"
          hint="They see it under their feedback, from “the admins”."
          rows={5}
          most={LONGEST_FEEDBACK}
        />
        <Submit busyLabel="Sending..." className="button button-primary self-start">
          {reply ? "Update reply" : "Send reply"}
        </Submit>
      </Form>
    </>
  );
}
