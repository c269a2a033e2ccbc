import { dateOf, dayOf } from "~/common/calendar-days";
import { DAY, localDate } from "~/common/time";
import { saveAbout } from "~/features/mentoring/about.server";
import { skipDate } from "~/features/mentoring/editing/change-calendar.server";
import {
  saveBookingForm,
  saveConfirmation,
  saveWindow,
} from "~/features/mentoring/editing/save-section.server";
import { saveTimeSlot } from "~/features/mentoring/editing/save-time-slot.server";
import { setUpMentor } from "~/features/mentoring/editing/set-up-mentor.server";
import type { Viewer } from "~/platform/viewer.server";
import type { Demo } from "./demo.server";

const WEEKDAYS = [1, 2, 3, 4, 5];

const WEEKS = [
  [
    { days: WEEKDAYS, from: "10:00", to: "18:00" },
    { days: [0, 6], from: "10:00", to: "14:00" },
  ],
  [{ days: [1, 2, 3, 4, 5, 6], from: "15:00", to: "21:00" }],
  [
    { days: [2, 4], from: "17:00", to: "22:00" },
    { days: [0, 6], from: "09:00", to: "17:00" },
  ],
  [{ days: WEEKDAYS, from: "07:00", to: "13:00" }],
];

const PRICES = ["0", "1200", "0", "999", "2400", "0", "600"];
const LENGTHS = [
  [15, 30, 45, 60],
  [15, 30, 60],
  [30, 60],
];

/** The about text, then highlights. */
const PITCHES = [
  [
    "I help new creators find a format they can keep up every week. Bring three recent posts and we will go through them together.",
    "Honest reviews of your last ten reels",
    "A 30-day content plan to take away",
    "Sessions in English, Hindi or Tamil",
    "Help with your first brand pitch",
  ],
  [
    "Brand deals without the guesswork: what to charge, what to refuse and how to get paid on time.",
    "Rate cards and media kits",
    "Reading a contract line by line",
  ],
  [
    "You can shoot good food videos with one phone and a window. I will show you how.",
    "Lighting in a small kitchen",
    "Editing on a phone",
    "Recipes that fit in 45 seconds",
  ],
  [
    "I build audiences in regional languages. Let us work out who yours is and what they search for.",
    "Titles and thumbnails",
    "Subtitles that people read",
  ],
  [
    "Nervous on camera? So was I. We practise your opening lines until they sound like you.",
    "Hooks for the first three seconds",
    "Voice and pace",
  ],
];

export async function seedMentors(demo: Demo): Promise<void> {
  // The first members stay seekers, so that they can try the quick start.
  const mentors = [demo.mentor, ...demo.members.slice(4, demo.large ? 203 : 10)];

  demo.travelTo(demo.today - 390 * DAY);
  await demo.repeat(mentors.length, (index) =>
    openForBookings(demo, mentors[index] as Viewer, index),
  );

  demo.travelTo(demo.today);
  await fillOutConfiguration(demo, demo.mentor);
}

async function openForBookings({ act }: Demo, mentor: Viewer, index: number): Promise<void> {
  const turn = <Item>(items: Item[]): Item => items[index % items.length] as Item;
  await act(mentor, setUpMentor, {
    price: turn(PRICES),
    durations: turn(LENGTHS),
    hours: turn(WEEKS),
  });

  const [about, highlight1, highlight2, highlight3, highlight4] = turn(PITCHES);
  await act(mentor, saveAbout, { about, highlight1, highlight2, highlight3, highlight4 });

  if (index % 5 === 2) {
    await act(mentor, saveConfirmation, {
      approval: "manual",
      sendCalendarInvitation: true,
      sendEmailConfirmation: true,
      reminderTiming: [24, 1],
    });
  }
  if (index % 4 === 3) {
    await act(mentor, saveWindow, {
      maxAdvanceDays: "60",
      minAdvanceHours: "24",
      bufferMinutes: "10",
      maxBookingsPerDay: "4",
    });
  }
}

async function fillOutConfiguration({ act, today }: Demo, mentor: Viewer): Promise<void> {
  const inDays = (count: number): string =>
    dateOf(dayOf(localDate(today, mentor.timeZone)) + count);

  await act(mentor, saveBookingForm, {
    customMessage: "Tell me what you are stuck on, and I will look at your profile before we meet.",
    collectPaymentUpfront: true,
    questions: [
      { label: "Link to your profile or channel", enabled: true },
      {
        label: "How long have you been creating?",
        type: "radio",
        enabled: true,
        options: "Just starting\nUnder a year\nMore than a year",
      },
      { label: "Phone", type: "tel", enabled: true },
    ],
  });
  await act(mentor, saveTimeSlot, {
    date: inDays(1),
    from: "19:00",
    to: "21:00",
    repeat: "monthly",
    monthlyBy: "weekday",
    ordinalWeek: -1,
    ordinalWeekday: 5,
  });
  await act(mentor, skipDate, { date: inDays(19) });
}
