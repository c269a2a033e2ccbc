import type { ReactElement } from "react";
import type { z } from "zod";
import { PRIVACY_PATH } from "~/features/visibility/paths";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import { Form, Submit } from "~/ui/form/form";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { Callout } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { messageSettingsSchema } from "../schema";

const CHOICES = [
  { value: "anyone", label: "Any member", hint: "They get one message until you accept it." },
  {
    value: "followed",
    label: "Members I follow",
    hint: "Others are asked to connect with you first.",
  },
  {
    value: "nobody",
    label: "Nobody",
    hint: "You get no new requests. Chats that you accepted go on.",
  },
];

type Settings = z.output<typeof messageSettingsSchema>;

export function MessageSettings(props: Settings & { isMinor: boolean }): ReactElement {
  const { requestsFrom, isMinor } = props;
  const form = useOperationForm(messageSettingsSchema, { defaultValue: { requestsFrom } });

  return (
    <>
      <PageHeader
        title="Messages"
        subtitle={
          isMinor
            ? "Your connections can always write to you."
            : "Your connections, and people you have a session with, can always write to you."
        }
      />
      {isMinor && (
        <Callout>
          Until you are 18, only your connections can message you. Your choice below applies from
          then.
        </Callout>
      )}
      <Form form={form} className="card flex flex-col gap-5 p-5">
        <ChoiceGroup
          field={form.fields.requestsFrom}
          type="radio"
          look="list"
          label="Who else can send you a message request?"
          choices={CHOICES}
        />
        <Submit className="button button-primary self-start">Save</Submit>
      </Form>
      <p className="text-sm text-muted">
        To stop one person from writing, block them from your conversation. Blocked members are
        listed under{" "}
        <a href={PRIVACY_PATH} className="link">
          Privacy
        </a>
        .
      </p>
    </>
  );
}
