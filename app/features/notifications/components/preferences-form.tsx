import type { ReactElement } from "react";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import { Form, Submit } from "~/ui/form/form";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { Callout } from "~/ui/notice";
import { preferencesSchema } from "../schema";
import type { NotificationSettings } from "../settings.server";
import { CHANNELS, isOffered, TOPIC_NAMES, TOPICS, type Channel, type Topic } from "../topics";

const CHANNEL_LABELS: Record<Channel, string> = { in_app: "In app", email: "Email", push: "Push" };

const PACES = [
  { value: "hourly", label: "Once an hour" },
  { value: "daily", label: "Once a day" },
  { value: "weekly", label: "Once a week" },
  { value: "never", label: "Never" },
];

export function PreferencesForm({ chosen, pace, mail }: NotificationSettings): ReactElement {
  const form = useOperationForm(preferencesSchema, {
    intent: "save",
    defaultValue: { ...chosen, pace },
  });

  function cell(topic: Topic, channel: Channel): ReactElement {
    if (!isOffered(topic, channel)) return <span className="text-xs text-muted">Always</span>;
    return (
      <label className="mx-auto grid size-11 cursor-pointer place-items-center">
        <input
          type="checkbox"
          name={channel}
          value={topic}
          defaultChecked={[form.fields[channel].initialValue].flat().includes(topic)}
          aria-label={`${TOPICS[topic].label}: ${CHANNEL_LABELS[channel]}`}
          className="size-6"
        />
      </label>
    );
  }

  return (
    <Form form={form} className="card flex flex-col gap-5 p-4 md:p-6" preventScrollReset>
      <table>
        <caption className="text-left">
          <h2>What you hear about</h2>
        </caption>
        <thead>
          <tr className="border-b text-sm text-muted">
            <th scope="col" className="py-2 text-left font-medium">
              Activity
            </th>
            {CHANNELS.map((channel) => (
              <th key={channel} scope="col" className="w-12 font-medium sm:w-24">
                {CHANNEL_LABELS[channel]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {TOPIC_NAMES.map((topic) => (
            <tr key={topic} className="h-13 border-b text-center">
              <th scope="row" className="text-left text-[0.9375rem] leading-snug font-medium">
                {TOPICS[topic].label}
              </th>
              {CHANNELS.map((channel) => (
                <td key={channel}>{cell(topic, channel)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>

      <ChoiceGroup
        field={form.fields.pace}
        type="radio"
        label="Email me about what I missed, at most"
        hint="One email gathers everything that is still unread after 30 minutes."
        choices={PACES}
      />
      {mail === "unavailable" && (
        <Callout>
          This site is not set up to send email, so none will reach you yet. Your choices are kept
          for when it is.
        </Callout>
      )}
      {mail === "unverified" && (
        <Callout>
          Email starts once your address is confirmed. You can do that in your{" "}
          <a href="/dashboard/profile/account" className="font-medium underline">
            account settings
          </a>
          .
        </Callout>
      )}
      <Submit className="button button-primary sm:self-start">Save settings</Submit>
    </Form>
  );
}
