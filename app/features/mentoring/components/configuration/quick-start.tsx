import type { ReactElement } from "react";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { Icon } from "~/ui/icon";
import { DEFAULT_CONFIGURATION } from "../../configuration";
import { quickStartSchema } from "../../forms/sections";
import { editSectionPath } from "../../paths";
import { useKeptFocus } from "../use-kept-focus";
import { SectionForm } from "./section-form";
import { ServiceFields } from "./service-form";
import { USUAL_HOURS, WeeklyHoursFields } from "./weekly-hours";

/** For a member who is not yet a mentor: an invitation, and then one short form. */
export function QuickStart({ started }: { started: boolean }): ReactElement {
  const heading = useKeptFocus<HTMLHeadingElement>(started);

  return (
    <section
      className={`card flex flex-col p-4 md:p-5 ${started ? "gap-1" : "items-center gap-2 py-12 text-center md:py-12"}`}
    >
      {!started && (
        <span className="mb-2 grid size-14 place-items-center rounded-full bg-saffron-soft text-saffron-ink">
          <Icon name="calendar-check" className="size-6" />
        </span>
      )}
      <h2 ref={heading} tabIndex={-1} className="outline-none">
        {started ? "Set Up Mentor Configuration" : "No Mentor Configuration Found"}
      </h2>
      <p className="mb-4 max-w-md text-muted">
        {started
          ? "You can be booked as soon as you save. Everything can be changed afterwards."
          : "Share what you know in one-to-one video sessions. All it takes is a price and your weekly hours."}
      </p>
      {started ? (
        <QuickStartForm />
      ) : (
        <a href={editSectionPath("start")} className="button button-primary">
          Set Up Mentor Configuration
        </a>
      )}
    </section>
  );
}

function QuickStartForm(): ReactElement {
  const { pricePerHour, durations } = DEFAULT_CONFIGURATION;
  const form = useOperationForm(quickStartSchema, {
    intent: "start",
    defaultValue: {
      price: String(pricePerHour / 100),
      durations,
      hours: [{ days: [1, 2, 3, 4, 5], ...USUAL_HOURS }],
    },
  });

  return (
    <SectionForm form={form}>
      <ServiceFields price={form.fields.price} durations={form.fields.durations} />
      <WeeklyHoursFields field={form.fields.hours} />
    </SectionForm>
  );
}
