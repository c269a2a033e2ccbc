import type { ReactElement, ReactNode } from "react";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField } from "~/ui/form/text-fields";
import { useOperationForm, type OperationForm } from "~/ui/form/use-operation-form";
import { otherSide } from "../lifecycle";
import { sessionPath } from "../paths";
import { accountSchema, guestsSchema, LIMITS, reasonSchema, replySchema } from "../schema";
import type { SessionDetails } from "../session-details.server";
import { fullTime } from "../wording";
import { GuestsField } from "./guests-field";
import { ReviewForm } from "./review-form";
import { ReviewText } from "./reviews-block";

interface StepProps {
  session: SessionDetails;
}

/** The actions that are one short form, shown in a dialog or on a page of its own. */
export const STEPS = {
  guests: { title: "Invite guests", Body: GuestsForm },
  review: { title: "Add a Review", Body: ({ session }) => <ReviewForm bookingId={session.id} /> },
  reply: { title: "Reply to review", Body: ReplyForm },
  contest: {
    title: "Contest the report",
    Body: (props) => <AccountForm {...props} step="contest" />,
  },
  "no-show": {
    title: "Report a no-show",
    Body: (props) => <AccountForm {...props} step="no-show" />,
  },
  decline: { title: "Decline request", Body: (props) => <ReasonForm {...props} step="decline" /> },
  cancel: { title: "Cancel booking", Body: (props) => <ReasonForm {...props} step="cancel" /> },
} satisfies Record<string, { title: string; Body(props: StepProps): ReactElement }>;

export type Step = keyof typeof STEPS;

export function isStep(name: string | undefined): name is Step {
  return name !== undefined && Object.hasOwn(STEPS, name);
}

function StepForm<Input extends Record<string, unknown>>(
  props: StepProps & { form: OperationForm<Input>; button: string; children: ReactNode },
): ReactElement {
  const { session, form, button, children } = props;
  return (
    <Form
      form={form}
      action={sessionPath(session.id, form.intent)}
      values={{ bookingId: session.id }}
      className="flex flex-col gap-4"
    >
      {children}
      <div className="flex flex-wrap gap-3">
        <Submit busyLabel="Processing...">{button}</Submit>
        <a href={sessionPath(session.id)} className="button" data-close>
          Go back
        </a>
      </div>
    </Form>
  );
}

function Recap({ session }: StepProps): ReactElement {
  return (
    <p className="rounded-card bg-soft px-4 py-3 text-sm">
      <span className="prose-text block font-semibold" dir="auto">
        {session.topic}
      </span>
      {fullTime(session, session.timeZone)}
    </p>
  );
}

function ReasonForm({ session, step }: StepProps & { step: "cancel" | "decline" }): ReactElement {
  const form = useOperationForm(reasonSchema, { intent: step });
  const other = otherSide(session.role);

  return (
    <StepForm session={session} form={form} button={`Yes, ${step} it`}>
      <Recap session={session} />
      <p className="text-muted">{`The ${other}, ${session[other].name}, will be notified, and the slot is released. This cannot be undone.`}</p>
      <TextAreaField
        field={form.fields.reason}
        label="Reason (optional)"
        rows={3}
        most={LIMITS.reason}
      />
    </StepForm>
  );
}

function AccountForm({ session, step }: StepProps & { step: "no-show" | "contest" }): ReactElement {
  const form = useOperationForm(accountSchema, { intent: step });
  const { name } = session[otherSide(session.role)];

  return (
    <StepForm
      session={session}
      form={form}
      button={step === "contest" ? "Send to an admin" : "Send report"}
    >
      <Recap session={session} />
      <p className="text-muted">
        {step === "contest"
          ? `An admin reads your account and the one from ${name}, and decides.`
          : `Report this if ${name} did not join. They can read your report and contest it, and an admin then decides.`}
      </p>
      <TextAreaField
        field={form.fields.account}
        label="What happened?"
        rows={3}
        most={LIMITS.reason}
      />
    </StepForm>
  );
}

function GuestsForm({ session }: StepProps): ReactElement {
  const form = useOperationForm(guestsSchema, { intent: "guests" });
  return (
    <StepForm session={session} form={form} button="Add guests">
      <GuestsField field={form.fields.guests} label="Guests" sendsMail={session.sendsMail} />
    </StepForm>
  );
}

function ReplyForm({ session }: StepProps): ReactElement {
  const form = useOperationForm(replySchema, { intent: "reply" });
  return (
    <StepForm session={session} form={form} button="Post reply">
      {session.review && (
        <blockquote className="border-l-2 pl-3 text-muted">
          <ReviewText {...session.review} />
        </blockquote>
      )}
      <TextAreaField
        field={form.fields.reply}
        label="Your reply"
        hint="It appears under the review. You can reply once."
        rows={3}
        most={LIMITS.review}
      />
    </StepForm>
  );
}
