import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { z } from "zod";
import { QuickStart } from "~/features/mentoring/components/configuration/quick-start";
import { ConfigurationSections } from "~/features/mentoring/components/configuration/sections";
import { MentoringTabs } from "~/features/mentoring/components/mentoring-tabs";
import { loadConfigurationPage } from "~/features/mentoring/configuration-page.server";
import {
  deleteTimeSlot,
  extendTimeSlot,
  restoreDate,
  skipDate,
} from "~/features/mentoring/editing/change-calendar.server";
import { mayMentor } from "~/features/mentoring/editing/edit-mentor.server";
import {
  saveBookingForm,
  saveConfirmation,
  savePermissions,
  saveService,
  saveWindow,
  setPaused,
} from "~/features/mentoring/editing/save-section.server";
import { saveTimeSlot } from "~/features/mentoring/editing/save-time-slot.server";
import { saveWeeklyHours } from "~/features/mentoring/editing/save-weekly-hours.server";
import { setUpMentor } from "~/features/mentoring/editing/set-up-mentor.server";
import { findMentor } from "~/features/mentoring/index.server";
import { calendarPath, CONFIGURATION_PATH } from "~/features/mentoring/paths";
import { byIntent, guardedAction, type FormPost } from "~/http/action.server";
import { guardedLoader } from "~/http/loader.server";
import { backPath, redirectWithNotice, wantsPage } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import type { Operation } from "~/platform/operation.server";
import type { PageHandle } from "~/ui/document-title";
import type { FormReply } from "~/ui/form/use-operation-form";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Provide Guidance" };

export const loader = guardedLoader(mayMentor, async ({ services, viewer, url }) => {
  const mentor = await findMentor(services.db, viewer.id);
  return {
    page: mentor ? await loadConfigurationPage(services, mentor, url.searchParams) : null,
    started: url.searchParams.get("edit") === "start",
  };
});

type Handler = (post: FormPost) => Promise<Response>;

function saving<Schema extends z.ZodTypeAny>(operation: Operation<Schema, void>): Handler {
  return (post) =>
    submit(post, operation, () =>
      redirectWithNotice(post, CONFIGURATION_PATH, "Your configuration is saved."),
    );
}

function backToCalendar(post: FormPost, message: string): Promise<Response> {
  const date = String(post.form.get("date") ?? post.url.searchParams.get("date") ?? "");
  return redirectWithNotice(
    post,
    calendarPath({ date }) + (wantsPage(post) ? "#calendar" : ""),
    message,
  );
}

export const action = guardedAction(
  mayMentor,
  byIntent({
    start: saving(setUpMentor),
    service: saving(saveService),
    availability: saving(saveWeeklyHours),
    window: saving(saveWindow),
    form: saving(saveBookingForm),
    guests: saving(savePermissions),
    confirmation: saving(saveConfirmation),
    slot: (post) =>
      submit(post, saveTimeSlot, () => backToCalendar(post, "The time slot is saved.")),
    "delete-slot": (post) =>
      press(post, deleteTimeSlot, () => backToCalendar(post, "The time slot is deleted.")),
    skip: (post) => press(post, skipDate, () => backToCalendar(post, "That date is skipped.")),
    restore: (post) =>
      press(post, restoreDate, () => backToCalendar(post, "That date is open again.")),
    extend: (post) =>
      press(post, extendTimeSlot, () =>
        redirectWithNotice(
          post,
          backPath(post, CONFIGURATION_PATH),
          "That time slot now never ends.",
        ),
      ),
    pause: (post) =>
      press(post, setPaused, () =>
        redirectWithNotice(
          post,
          backPath(post, CONFIGURATION_PATH),
          post.form.get("bookings") === "paused"
            ? "New bookings are paused."
            : "Bookings are open again.",
        ),
      ),
  }),
);

export default function ProvideGuidance(): ReactElement {
  const { page, started } = useLoaderData<typeof loader>();
  // A quick start that was finished in another tab stays in view here, to show its conflict.
  const isRefused = useActionData<FormReply>()?.intent === "start";

  return (
    <div className="page">
      <PageHeader title="Provide Guidance" subtitle="Your prices, hours and booking rules" />
      <MentoringTabs />
      {page && !isRefused ? (
        <ConfigurationSections page={page} />
      ) : (
        <QuickStart started={started || isRefused} />
      )}
    </div>
  );
}
