export const DURATIONS = [15, 30, 45, 60] as const;

/** For reminders and for deadlines. */
export const HOUR_CHOICES = [1, 2, 6, 12, 24, 48, 72, 168] as const;

export const QUESTION_TYPES = {
  text: "Text Input",
  textarea: "Long Text",
  select: "Dropdown",
  radio: "Multiple Choice",
  checkbox: "Checkbox",
  email: "Email",
  tel: "Phone",
} as const;

export const BUILT_IN_FIELDS = ["Name", "Email", "Topic", "Description"] as const;

export interface Question {
  /** Lasts as long as the label does, and is safe in a field's name. */
  id: string;
  label: string;
  type: keyof typeof QUESTION_TYPES;
  required: boolean;
  enabled: boolean;
  /** A checkbox with none is a single tick box. */
  options: string[];
}

export interface SchedulingWindow {
  maxAdvanceDays: number;
  minAdvanceHours: number;
  bufferMinutes: number;
  maxBookingsPerDay: number;
}

export interface BookingForm {
  customMessage: string;
  collectPaymentUpfront: boolean;
  questions: Question[];
}

export interface GuestPermissions {
  canInviteOthers: boolean;
  canReschedule: boolean;
  canCancel: boolean;
  rescheduleLimitHours: number;
  cancelLimitHours: number;
}

export interface BookingConfirmation {
  sendCalendarInvitation: boolean;
  sendEmailConfirmation: boolean;
  sendSmsReminders: boolean;
  /** Hours before the start, earliest reminder first. */
  reminderTiming: number[];
  requireApproval: boolean;
}

export interface MentorConfiguration {
  /** In paise. Zero is free. */
  pricePerHour: number;
  /** In minutes, shortest first. */
  durations: number[];
  paused: boolean;
  schedulingWindow: SchedulingWindow;
  bookingForm: BookingForm;
  guestPermissions: GuestPermissions;
  bookingConfirmation: BookingConfirmation;
}

export interface Mentor extends MentorConfiguration {
  id: number;
  timeZone: string;
}

export const DEFAULT_CONFIGURATION: MentorConfiguration = {
  pricePerHour: 1200_00,
  durations: [...DURATIONS],
  paused: false,
  schedulingWindow: {
    maxAdvanceDays: 30,
    minAdvanceHours: 2,
    bufferMinutes: 15,
    maxBookingsPerDay: 10,
  },
  bookingForm: {
    customMessage: "",
    collectPaymentUpfront: true,
    questions: [
      { id: "phone", label: "Phone", type: "tel", required: false, enabled: true, options: [] },
    ],
  },
  guestPermissions: {
    canInviteOthers: true,
    canReschedule: true,
    canCancel: true,
    rescheduleLimitHours: 24,
    cancelLimitHours: 24,
  },
  bookingConfirmation: {
    sendCalendarInvitation: true,
    sendEmailConfirmation: true,
    sendSmsReminders: false,
    reminderTiming: [24, 2],
    requireApproval: false,
  },
};

/** Paise in and out, rounded once to the rupee. */
export function priceFor(pricePerHour: number, minutes: number): number {
  return Math.round((pricePerHour * minutes) / 6000) * 100;
}

/** The price of 15 minutes, prorated from the shortest session on sale. */
export function quarterPrice({
  pricePerHour,
  durations,
}: Pick<Mentor, "pricePerHour" | "durations">): number {
  const shortest = Math.min(...durations);
  return Math.round((priceFor(pricePerHour, shortest) * 15) / shortest / 100) * 100;
}

export function repeatsBuiltInField(label: string): boolean {
  return BUILT_IN_FIELDS.some((name) => name.toLowerCase() === label.toLowerCase());
}

/** The questions that a seeker answers after the built-in fields. */
export function askedQuestions({ questions }: BookingForm): Question[] {
  return questions.filter(({ enabled, label }) => enabled && !repeatsBuiltInField(label));
}
