import type { ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { parseTypedNumber } from "~/common/numbers";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import type { AnyField } from "~/ui/form/field";
import { TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { DURATIONS } from "../../configuration";
import type { ConfigurationPage } from "../../configuration-page.server";
import { serviceSchema } from "../../forms/sections";
import { PriceList } from "../price-list";
import { RevisionInput } from "../revision-input";
import { SectionForm } from "./section-form";

const LENGTHS = DURATIONS.map((minutes) => ({ value: String(minutes), label: `${minutes} min` }));

export function ServiceFields({
  price,
  durations,
}: {
  price: AnyField;
  durations: AnyField;
}): ReactElement {
  const hydrated = useHydrated();
  const rupees = parseTypedNumber(String(price.value ?? 0));
  const chosen = [durations.value ?? []].flat().map(Number);

  return (
    <>
      <TextField
        field={price}
        label="Price per hour (₹)"
        hint="Shorter sessions cost in proportion. Enter 0 to mentor for free."
        inputMode="numeric"
        autoComplete="off"
        className="input max-w-48 tabular-nums"
      />
      <div className="[&_.chip]:grow [&_.chip]:justify-center [&_.chip]:px-2">
        <ChoiceGroup
          field={durations}
          label="Allowed durations"
          type="checkbox"
          choices={LENGTHS}
        />
      </div>
      {hydrated && rupees !== null && chosen.length > 0 && (
        <PriceList pricePerHour={rupees * 100} durations={chosen} />
      )}
    </>
  );
}

export function ServiceForm({ mentor, revision }: ConfigurationPage): ReactElement {
  const form = useOperationForm(serviceSchema, {
    intent: "service",
    defaultValue: {
      price: String(mentor.pricePerHour / 100),
      durations: mentor.durations,
      revision,
    },
  });

  return (
    <SectionForm form={form}>
      <RevisionInput form={form} latest={revision} />
      <ServiceFields price={form.fields.price} durations={form.fields.durations} />
    </SectionForm>
  );
}
