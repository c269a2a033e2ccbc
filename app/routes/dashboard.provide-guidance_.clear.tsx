import type { ReactElement } from "react";
import {
  CLEAR_ALL_TITLE,
  ClearAllConfirmation,
} from "~/features/mentoring/components/configuration/availability-editor";
import { clearAvailability } from "~/features/mentoring/editing/change-calendar.server";
import { mayMentor } from "~/features/mentoring/editing/edit-mentor.server";
import { calendarPath } from "~/features/mentoring/paths";
import { guardedAction } from "~/http/action.server";
import { guardedLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: CLEAR_ALL_TITLE };

export const loader = guardedLoader(mayMentor, () => null);

export const action = guardedAction(mayMentor, (post) =>
  press(post, clearAvailability, () =>
    redirectWithNotice(post, calendarPath({}), "Your availability is cleared."),
  ),
);

export default function ClearAll(): ReactElement {
  return (
    <DialogPage title={CLEAR_ALL_TITLE}>
      <ClearAllConfirmation />
    </DialogPage>
  );
}
