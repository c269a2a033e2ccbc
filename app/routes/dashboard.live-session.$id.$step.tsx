import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { z } from "zod";
import { sameSitePath } from "~/common/paths";
import { approveRequest, declineRequest } from "~/features/bookings/answer-request.server";
import { cancelSession } from "~/features/bookings/cancel-session.server";
import { NotPossible } from "~/features/bookings/components/not-possible";
import { isStep, STEPS, type Step } from "~/features/bookings/components/step-forms";
import { inviteGuests } from "~/features/bookings/invite-guests.server";
import { contestNoShow, reportNoShow } from "~/features/bookings/no-show.server";
import { sessionPath } from "~/features/bookings/paths";
import { objectionTo } from "~/features/bookings/permissions";
import { replyToReview, writeReview } from "~/features/bookings/reviews/write-review.server";
import { describeSession } from "~/features/bookings/session-details.server";
import { byIntent, memberAction, type FormPost } from "~/http/action.server";
import { idParam, memberLoader } from "~/http/loader.server";
import { ownBooking } from "~/http/own-booking.server";
import { notFound, redirectWithNotice } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import type { Operation } from "~/platform/operation.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<{ step: Step }> = { title: ({ step }) => STEPS[step].title };

export const loader = memberLoader(async (visit) => {
  const { step } = visit.params;
  if (!isStep(step)) throw notFound();

  const own = await ownBooking(visit);
  const objection = objectionTo(step, own.booking, own.role, visit.services.now());
  return { step, objection, session: describeSession(visit.services, own) };
});

function onSession<Schema extends z.ZodTypeAny>(
  operation: Operation<Schema, unknown>,
  notice: string,
  send: typeof submit = submit,
): (post: FormPost) => Promise<Response> {
  return (post) => {
    const bookingId = idParam(post, "id");
    const next = sameSitePath(post.form.get("returnTo"), sessionPath(bookingId));
    return send(post, operation, () => redirectWithNotice(post, next, notice), { bookingId });
  };
}

export const action = memberAction(
  byIntent({
    approve: onSession(approveRequest, "The session is confirmed.", press),
    decline: onSession(declineRequest, "The request is declined."),
    cancel: onSession(cancelSession, "Booking cancelled successfully!"),
    guests: onSession(inviteGuests, "Your guests are added."),
    "no-show": onSession(reportNoShow, "The no-show is reported."),
    contest: onSession(contestNoShow, "An admin will look at both accounts."),
    review: onSession(writeReview, "Thank you. Your review is published."),
    reply: onSession(replyToReview, "Your reply is published."),
  }),
);

export default function SessionStep(): ReactElement {
  const { step, objection, session } = useLoaderData<typeof loader>();
  const { title, Body } = STEPS[step];
  const wasRefused = useActionData() !== undefined;

  // A refused form stays, with its own error and what was typed.
  return (
    <DialogPage
      title={step === "cancel" && objection && wasRefused ? "Cancellation Failed" : title}
    >
      {objection && !wasRefused ? (
        <NotPossible bookingId={session.id} why={objection} />
      ) : (
        <Body session={session} />
      )}
    </DialogPage>
  );
}
