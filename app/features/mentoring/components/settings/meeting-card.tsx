import type { ReactElement } from "react";
import { ChoiceGroup, type Choice } from "~/ui/form/choice-fields";
import { Form, Submit } from "~/ui/form/form";
import { TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import type { MeetingPreference } from "../../calendars/meeting.server";
import { meetingSchema } from "../../forms/live-settings";

export interface MeetingCardProps {
  meeting: MeetingPreference;
  jitsiHost: string;
  offersGoogle: boolean;
}

export function MeetingCard({ meeting, jitsiHost, offersGoogle }: MeetingCardProps): ReactElement {
  const form = useOperationForm(meetingSchema, {
    intent: "meeting",
    id: `meeting-${meeting.kind}`,
    defaultValue: meeting,
  });
  const needsLogin =
    jitsiHost === "meet.jit.si" ? " The first to arrive has to log in there to open it." : "";

  const choices: Choice[] = [
    {
      value: "jitsi",
      label: "Jitsi",
      hint: `A private room on ${jitsiHost} for each session.${needsLogin}`,
    },
    {
      value: "google",
      label: "Google Meet",
      hint: "A new Meet for each session, made through your Google Calendar.",
    },
    {
      value: "own",
      label: "My own link",
      hint: "The same Zoom, Meet or Teams link for every session.",
    },
  ].filter(({ value }) => offersGoogle || value !== "google");

  return (
    <section className="card flex flex-col gap-3 p-5">
      <h2>Meeting link</h2>
      <Form form={form} preventScrollReset className="group flex flex-col gap-3">
        <ChoiceGroup
          field={form.fields.kind}
          label="Where the sessions that you give take place"
          type="radio"
          look="list"
          choices={choices}
        />
        <div className="hidden group-has-[[value=own]:checked]:block">
          <TextField
            field={form.fields.ownLink}
            label="Your link"
            hint="Seekers see it once their session is confirmed."
            inputMode="url"
            dir="ltr"
            autoComplete="url"
            autoCapitalize="none"
          />
        </div>
        <Submit className="button button-soft button-small self-start">Save meeting link</Submit>
      </Form>
    </section>
  );
}
