import type { ReactElement } from "react";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { otherSide } from "../lifecycle";
import { sessionPath } from "../paths";
import { LIMITS, moveSchema } from "../schema";
import type { SessionDetails } from "../session-details.server";
import type { SlotMonth } from "../slot-picker.server";
import { fullTime } from "../wording";
import { SlotPicker } from "./slot-picker";
import { ZoneChooser, ZoneForm } from "./zone-chooser";

export function MoveForm({
  session,
  slots,
}: {
  session: SessionDetails;
  slots: SlotMonth;
}): ReactElement {
  const form = useOperationForm(moveSchema, { intent: "move" });

  const path = sessionPath(session.id, "move");
  const kept = { timeZone: slots.timeZone === session.timeZone ? null : slots.timeZone };

  return (
    <>
      <Form form={form} values={{ bookingId: session.id }}>
        <div className="card flex flex-col lg:flex-row">
          <div className="flex shrink-0 flex-col gap-3 border-b p-5 lg:w-72 lg:border-r lg:border-b-0">
            <h2 className="prose-text" dir="auto">
              {session.topic}
            </h2>
            <p className="text-sm">
              <span className="block font-semibold">Now booked for</span>
              {fullTime(session, slots.timeZone)}
            </p>
            <p className="text-sm text-muted">
              It keeps its length, price and join link. {session[otherSide(session.role)].name} will
              be notified.
              {session.role === "seeker" &&
                " The deadlines to cancel or move then count from the new time, unless one has already passed."}
            </p>
            <ZoneChooser slots={slots} path={path} />
          </div>
          <SlotPicker slots={slots} path={path} kept={kept} field={form.fields.start} />
        </div>
        <div className="card flex flex-col gap-3 p-5">
          <TextAreaField
            field={form.fields.reason}
            label="Reason (optional)"
            rows={2}
            most={LIMITS.reason}
          />
          <Submit className="button button-primary sm:self-start" busyLabel="Moving...">
            Move to this time
          </Submit>
        </div>
      </Form>
      <ZoneForm slots={slots} path={path} />
    </>
  );
}
