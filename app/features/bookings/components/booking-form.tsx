import { useActionData } from "@remix-run/react";
import { useMemo, useState, type ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { bookingPath, MY_SESSION_PATH } from "~/features/mentoring/paths";
import { Dialog } from "~/ui/dialog";
import { Form, Submit } from "~/ui/form/form";
import { EmailField, TextAreaField, TextField } from "~/ui/form/text-fields";
import { useOperationForm, type OperationForm } from "~/ui/form/use-operation-form";
import { PageHeader } from "~/ui/page-header";
import { useShell } from "~/ui/shell-context";
import type { BookingPage } from "../booking-page.server";
import { bookingFormSchema, type BookingInput } from "../schema";
import { BookingNotices } from "./booking-notices";
import { BookingReview, REVIEW_TITLE, type Preview } from "./booking-review";
import { GuestsField } from "./guests-field";
import { MentorPanel } from "./mentor-panel";
import { QuestionField } from "./question-field";
import { SlotPicker } from "./slot-picker";
import { ZoneForm } from "./zone-chooser";

/**
 * One form serves every step. During the review it stays on the page, behind a dialog or hidden,
 * and is sent again to confirm, so what was typed is never copied and never lost.
 */
export function BookingForm({ page }: { page: BookingPage }): ReactElement {
  const { mentor, questions, slots } = page;
  const answer = useActionData() as { preview?: Preview } | undefined;
  const [dismissed, setDismissed] = useState<unknown>();
  const preview = answer === dismissed ? undefined : answer?.preview;
  const reviewAsPage = !useHydrated() && preview !== undefined;

  const schema = useMemo(() => bookingFormSchema(questions), [questions]);
  const form = useOperationForm(schema, { id: `book-${mentor.id}`, defaultValue: page.prefill });
  const path = bookingPath(mentor.id);
  const kept = {
    duration: slots.minutes,
    timeZone: slots.timeZone === useShell().timeZone ? null : slots.timeZone,
  };

  const review = preview && (
    <BookingReview
      preview={preview}
      mentorName={mentor.name}
      timeZone={slots.timeZone}
      formId={form.meta.id}
    />
  );
  const values = {
    mentorId: mentor.id,
    duration: slots.minutes,
    timeZone: slots.timeZone,
    submissionKey: page.submissionKey,
    quote: preview?.quote,
  };

  return (
    <div className={reviewAsPage ? "page" : "page-wide"}>
      {reviewAsPage ? (
        <div className="card p-5 md:p-8">
          <h1 className="mb-4">{REVIEW_TITLE}</h1>
          {review}
        </div>
      ) : (
        <PageHeader
          title="Live Session Booking"
          back={{ href: MY_SESSION_PATH, label: "Back to My Session" }}
        />
      )}
      {!reviewAsPage && <BookingNotices page={page} />}

      <Form
        form={form}
        values={values}
        preventScrollReset
        className={reviewAsPage ? "hidden" : "flex flex-col gap-5"}
      >
        <div className="card flex flex-col lg:flex-row">
          <MentorPanel page={page} kept={kept} />
          <SlotPicker slots={slots} path={path} kept={kept} field={form.fields.start} />
        </div>
        <Details page={page} form={form} />
      </Form>
      <ZoneForm slots={slots} path={path} />

      {review && !reviewAsPage && (
        <Dialog title={REVIEW_TITLE} onClose={() => setDismissed(answer)}>
          {review}
        </Dialog>
      )}
    </div>
  );
}

function Details({
  page,
  form: { fields },
}: {
  page: BookingPage;
  form: OperationForm<BookingInput>;
}): ReactElement {
  const { questions, terms } = page;
  const answers = fields.answers.getFieldset();
  const smsQuestion = terms.sendsSms ? questions.find(({ type }) => type === "tel") : undefined;

  return (
    <section className="card flex flex-col lg:flex-row" aria-labelledby="your-details">
      <div className="shrink-0 px-5 pt-5 lg:w-72">
        <h2 id="your-details">Your details</h2>
        <p className="mt-1 text-sm text-muted">
          The mentor sees what you enter here. You can check everything before you confirm.
        </p>
        <p className="mt-1 hidden text-sm text-muted noscript:block">
          Choose the date and duration first: changing them clears these fields.
        </p>
      </div>
      <div className="flex min-w-0 flex-1 flex-col gap-4 p-5">
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField field={fields.name} label="Name" autoComplete="name" />
          <EmailField field={fields.email} label="Email" />
        </div>
        <TextField
          field={fields.topic}
          label="Topic"
          placeholder="What would you like help with?"
          autoComplete="off"
        />
        <TextAreaField field={fields.description} label="Description (optional)" rows={3} />
        {questions.map((question) => {
          const field = answers[question.id];
          const hint = question === smsQuestion && "Reminders are sent to this number by SMS.";
          return (
            field && (
              <QuestionField key={question.id} question={question} field={field} hint={hint} />
            )
          );
        })}
        {terms.canInvite && (
          <GuestsField field={fields.guests} label="Guests (optional)" sendsMail={page.sendsMail} />
        )}
        <Submit className="button button-primary sm:self-start sm:px-10" busyLabel="Checking...">
          Book Now
        </Submit>
      </div>
    </section>
  );
}
