import { isDate } from "~/common/calendar-days";
import { localDate } from "~/common/time";
import { sendsMail } from "~/platform/mail/mailer.server";
import type { Services } from "~/platform/services.server";
import { calendarsOf } from "./calendars/live-settings.server";
import type { Mentor } from "./configuration";
import { revisionOf } from "./editing/edit-mentor.server";
import { SECTION_PARTS } from "./editing/save-section.server";
import { timingOf } from "./editing/save-time-slot.server";
import { nextFreeStart } from "./listings.server";
import { SECTIONS, type SectionName } from "./paths";
import { loadAvailability, weeklyHoursIn, type WeeklyHours } from "./rules.server";
import { hasEnded, type Availability, type Rule } from "./scheduling/availability";

export interface CalendarView {
  month: string;
  date: string | null;
  /** Set while a time slot is being added or edited. */
  editor: { rule?: Rule; revision?: string } | null;
}

export interface ConfigurationPage extends Availability {
  mentor: Mentor;
  today: string;
  nextFreeAt: number | null;
  weeklyHours: WeeklyHours[];
  hasCalendarProblem: boolean;
  sends: { mail: boolean; sms: boolean };
  editing: SectionName | null;
  /** Of the section being edited. */
  revision: string;
  calendar: CalendarView;
}

export async function loadConfigurationPage(
  services: Services,
  mentor: Mentor,
  query: URLSearchParams,
): Promise<ConfigurationPage> {
  const { db, config } = services;
  const today = localDate(services.now(), mentor.timeZone);
  const availability = await loadAvailability(db, mentor.id);
  const rules = availability.rules.filter((rule) => !hasEnded(rule, today));
  const weeklyHours = weeklyHoursIn(rules);
  const calendars = await calendarsOf(db, { memberId: mentor.id });

  const asked = query.get("edit") ?? "";
  const editing = Object.hasOwn(SECTIONS, asked) ? (asked as SectionName) : null;

  return {
    mentor,
    today,
    rules,
    skippedDates: availability.skippedDates.filter((date) => date >= today),
    nextFreeAt: await nextFreeStart(services, mentor.id),
    weeklyHours,
    hasCalendarProblem: calendars.some(({ problem, revoked }) => problem || revoked),
    sends: { mail: sendsMail(config), sms: config.TWILIO_ACCOUNT_SID !== undefined },
    editing,
    revision: revisionOf(
      editing && editing !== "availability" ? SECTION_PARTS[editing](mentor) : weeklyHours,
    ),
    calendar: calendarView(query, today, rules),
  };
}

/** Anything past or unreadable in the address falls back to today. */
function calendarView(query: URLSearchParams, today: string, rules: Rule[]): CalendarView {
  const upcoming = (date: string): string | null => (isDate(date) && date >= today ? date : null);
  const chosen = upcoming(query.get("date") ?? "");
  const laterMonth = chosen ? null : upcoming(`${query.get("month")}-02`)?.slice(0, 7);
  if (laterMonth && laterMonth > today.slice(0, 7))
    return { month: laterMonth, date: null, editor: null };

  const date = chosen ?? today;
  const slot = query.get("slot");
  const rule = rules.find(({ id }) => String(id) === slot);
  const editor = slot === null ? null : { rule, revision: rule && revisionOf(timingOf(rule)) };
  return { month: date.slice(0, 7), date, editor };
}
