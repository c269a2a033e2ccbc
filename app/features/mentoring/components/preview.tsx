import type { ComponentType, ReactElement } from "react";
import type { AnyField } from "~/ui/form/field";
import { Callout } from "~/ui/notice";
import { Section } from "~/ui/section";
import { BUILT_IN_FIELDS, type Mentor, type Question } from "../configuration";
import type { MentorCard as Card } from "../directory/cards.server";
import type { MentorOffer } from "../offer.server";
import { PermissionsSummary } from "./configuration/summaries";
import { MentorCard } from "./directory/mentor-card";
import { MentorSection } from "./mentor-section";

export interface PreviewProps {
  mentor: Mentor;
  card?: Card;
  offer: MentorOffer;
  /** The booking page's own questions and field, so that the preview cannot drift from it. */
  questions: Question[];
  QuestionField: ComponentType<{ question: Question; field: AnyField }>;
}

const BUILT_IN_QUESTIONS = BUILT_IN_FIELDS.map((label): Question => ({
  id: label,
  label,
  type: label === "Description" ? "textarea" : "text",
  required: label !== "Description",
  enabled: true,
  options: [],
}));

function fieldFor({ id }: Question): AnyField {
  return {
    id: `preview-${id}`,
    name: id,
    key: undefined,
    errors: undefined,
    errorId: "",
    descriptionId: "",
  };
}

export function Preview(props: PreviewProps): ReactElement {
  const { mentor, card, offer, questions, QuestionField } = props;
  const { bookingForm, bookingConfirmation } = mentor;

  return (
    <>
      <Section title="In the directory">
        {card ? (
          <ul>
            <MentorCard card={card} isOwn={false} />
          </ul>
        ) : (
          <Callout>You are not listed while you have no bookable slot.</Callout>
        )}
      </Section>

      <Section title="On your profile">
        <MentorSection offer={offer} place="preview" />
      </Section>

      <Section title="When they book">
        <div className="card flex flex-col gap-4 p-4 md:p-5">
          {bookingForm.customMessage && (
            <p dir="auto" className="prose-text">
              {bookingForm.customMessage}
            </p>
          )}
          {[...BUILT_IN_QUESTIONS, ...questions].map((question) => (
            <QuestionField key={question.id} question={question} field={fieldFor(question)} />
          ))}
          <div className="flex flex-col gap-3 border-t pt-4">
            <PermissionsSummary mentor={mentor} />
            {bookingConfirmation.requireApproval && (
              <p className="text-sm text-muted">
                They are told that the session needs your approval.
              </p>
            )}
          </div>
        </div>
      </Section>
    </>
  );
}
