import { parseWithZod } from "@conform-to/zod";
import { json, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { bookSession, previewBooking } from "~/features/bookings/book-session.server";
import { loadBookingPage } from "~/features/bookings/booking-page.server";
import { BookingForm } from "~/features/bookings/components/booking-form";
import { findOffer } from "~/features/bookings/offer.server";
import { sessionPath } from "~/features/bookings/paths";
import { bookingFormSchema } from "~/features/bookings/schema";
import { mayMentor } from "~/features/mentoring/index.server";
import { guardedAction } from "~/http/action.server";
import { found, guardedLoader, idParam } from "~/http/loader.server";
import { withNearestStarts } from "~/http/lost-slot.server";
import { submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Live Session Booking" };

export const loader = guardedLoader(mayMentor, async (visit) =>
  found(await loadBookingPage(visit, idParam(visit, "mentorId"), visit.url.searchParams)),
);

export const action = guardedAction(mayMentor, async (post) => {
  const { services, viewer, form } = post;
  const mentorId = idParam(post, "mentorId");
  const { mentor, questions } = found(await findOffer(services, viewer.id, mentorId));

  const input = bookingFormSchema(questions);
  const step = form.get("step");
  const typed = (): unknown =>
    parseWithZod(form, { schema: input }).reply({ hideFields: ["csrf"] });

  const response = await (step === "confirm"
    ? submit(post, { ...bookSession, input }, ({ id }) => redirect(sessionPath(id, "booked")), {
        mentorId,
      })
    : submit(
        post,
        { ...previewBooking, input },
        (preview) => json({ result: typed(), preview: step === "edit" ? undefined : preview }),
        { mentorId },
      ));

  return withNearestStarts(post, response, async () => ({
    mentor,
    seekerId: viewer.id,
    minutes: Number(form.get("duration")),
    now: services.now(),
  }));
});

export default function BookSession(): ReactElement {
  return <BookingForm page={useLoaderData<typeof loader>()} />;
}
