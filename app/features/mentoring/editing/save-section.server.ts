import { z } from "zod";
import { defineOperation, type Operation } from "~/platform/operation.server";
import { randomToken } from "~/platform/tokens.server";
import type { Mentor, MentorConfiguration } from "../configuration";
import {
  bookingFormSchema,
  confirmationSchema,
  permissionsSchema,
  serviceSchema,
  windowSchema,
} from "../forms/sections";
import { storeConfiguration } from "../mentors.server";
import { conflictOver, editMentor, mayMentor } from "./edit-mentor.server";

type Part = Partial<MentorConfiguration>;

/** What each section's form replaces. Availability is kept apart, as rules. */
export const SECTION_PARTS = {
  service: ({ pricePerHour, durations }: Mentor): Part => ({ pricePerHour, durations }),
  window: ({ schedulingWindow }: Mentor): Part => ({ schedulingWindow }),
  form: ({ bookingForm }: Mentor): Part => ({ bookingForm }),
  guests: ({ guestPermissions }: Mentor): Part => ({ guestPermissions }),
  confirmation: ({ bookingConfirmation }: Mentor): Part => ({ bookingConfirmation }),
};

function sectionSaver<Schema extends z.ZodTypeAny>(
  section: keyof typeof SECTION_PARTS,
  input: Schema,
  read: (fields: Omit<z.output<Schema>, "revision">, mentor: Mentor) => Part,
): Operation<Schema, void> {
  return defineOperation({
    input,
    access: mayMentor,
    run: (caller, { revision, ...fields }) =>
      editMentor(caller, async (tx, mentor) => {
        const wanted = read(fields, mentor);
        return (
          conflictOver(SECTION_PARTS[section](mentor), wanted, revision) ??
          storeConfiguration(tx, mentor.id, { ...mentor, ...wanted })
        );
      }),
  });
}

export const saveService = sectionSaver("service", serviceSchema, ({ price, durations }) => ({
  pricePerHour: price * 100,
  durations,
}));

export const saveWindow = sectionSaver("window", windowSchema, (schedulingWindow) => ({
  schedulingWindow,
}));

export const saveBookingForm = sectionSaver("form", bookingFormSchema, (form, mentor) => {
  // A seeker may be filling in the form now, so a question keeps its id wherever it moves.
  const ids = new Map(mentor.bookingForm.questions.map(({ label, id }) => [label, id]));
  const questions = form.questions.map((question) => ({
    ...question,
    id: ids.get(question.label) ?? `q${randomToken(6)}`,
  }));
  return { bookingForm: { ...form, questions } };
});

export const savePermissions = sectionSaver("guests", permissionsSchema, (guestPermissions) => ({
  guestPermissions,
}));

export const saveConfirmation = sectionSaver(
  "confirmation",
  confirmationSchema,
  ({ approval, ...rest }) => ({
    bookingConfirmation: { ...rest, requireApproval: approval === "manual" },
  }),
);

export const setPaused = defineOperation({
  input: z.object({ bookings: z.enum(["paused", "open"], { message: "Choose pause or resume" }) }),
  access: mayMentor,
  run: (caller, { bookings }) =>
    editMentor(caller, (tx, mentor) =>
      storeConfiguration(tx, mentor.id, { ...mentor, paused: bookings === "paused" }),
    ),
});
