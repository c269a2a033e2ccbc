import type { ReactElement } from "react";
import { zoneLabel } from "~/common/time";
import { ADULT_AGE } from "~/features/accounts/schema";
import { CheckboxField, ChoiceGroup } from "~/ui/form/choice-fields";
import { TextField } from "~/ui/form/text-fields";
import { useShell } from "~/ui/shell-context";
import type { ComposerFields } from "./composer";
import { Disclosure } from "./disclosure";

const AUDIENCES = [
  { value: "members", label: "Members" },
  { value: "connections", label: "Connections" },
  { value: "public", label: "Public" },
];

export function AudienceFields(props: {
  fields: ComposerFields;
  isAgeKnown: boolean;
}): ReactElement {
  const { fields, isAgeKnown } = props;
  const ageClass = fields.age.errors ? "" : "hidden group-has-[[value=public]:checked]:block";

  return (
    <div className="group flex flex-col gap-4">
      <ChoiceGroup
        field={fields.audience}
        type="radio"
        label="Who can see it"
        hint="A public post also opens without an account."
        choices={AUDIENCES}
      />
      {!isAgeKnown && (
        <div className={ageClass}>
          <TextField
            field={fields.age}
            label="Your age"
            inputMode="numeric"
            autoComplete="off"
            className="input max-w-28"
            hint={`Public posts are for members aged ${ADULT_AGE} or more. Nobody else sees your age, and you cannot change it afterwards.`}
          />
        </div>
      )}
    </div>
  );
}

export function MoreOptions(props: { fields: ComposerFields; isPublished: boolean }): ReactElement {
  const { paidPartnership, publishAt } = props.fields;
  const { now, timeZone } = useShell();

  return (
    <Disclosure
      icon="sliders-horizontal"
      title="More options"
      fields={[paidPartnership, publishAt]}
    >
      <CheckboxField
        field={paidPartnership}
        label="Paid partnership"
        hint="Labels the post. Use it when a brand paid you or gave you something for it."
      />
      {!props.isPublished && (
        <TextField
          field={publishAt}
          type="datetime-local"
          label="Schedule for"
          className="input sm:max-w-72"
          hint={`In ${zoneLabel(now, timeZone)}. Leave it empty to post now.`}
        />
      )}
    </Disclosure>
  );
}
