import { z } from "zod";
import { idField } from "~/common/fields";
import { enqueue } from "~/platform/jobs/job.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import type { RateLimit } from "~/platform/rate-limits.server";
import { refuse } from "~/platform/refusal.server";
import { calendarAddressSchema } from "../forms/live-settings";
import { refreshListing } from "../listings.server";
import { GOOGLE_CALENDAR_PATH } from "../paths";
import { fetchBusyTimes } from "./fetch-icalendar.server";
import { GOOGLE_SCOPES, requestTokens, type GoogleTokens } from "./google-access.server";
import { seal, unseal } from "./sealed.server";
import {
  problemIn,
  storeBusyTimes,
  syncCalendar,
  syncedRange,
  syncOneCalendar,
} from "./sync-calendars.server";

const MOST_ADDRESSES = 5;
const CALENDAR_READS: RateLimit = { name: "calendar checks", most: 20, seconds: 600 };

/** The calendar is read first, so that a wrong address is refused while its owner is looking. */
export const linkCalendarAddress = defineOperation({
  input: calendarAddressSchema,
  access: signedIn,
  limit: CALENDAR_READS,
  async run({ services, viewer }, { address }) {
    const reading = { ...syncedRange(services.now()), timeZone: viewer.timeZone };
    const busy = await fetchBusyTimes(services, address.href, reading).catch(problemIn);
    if (typeof busy === "string") {
      return refuse("invalid", `That calendar could not be read. ${busy}`, "address");
    }

    const secret = seal(services.config, address.href);
    return services.transact(async (tx) => {
      const linked = await tx.db
        .selectFrom("linked_calendars")
        .select(["id", "secret"])
        .where("member_id", "=", viewer.id)
        .where("kind", "=", "address")
        .execute();
      const same = linked.find((calendar) => unseal(tx.config, calendar.secret) === address.href);
      if (!same && linked.length >= MOST_ADDRESSES) {
        return refuse(
          "invalid",
          `You can add at most ${MOST_ADDRESSES} calendars by address.`,
          "address",
        );
      }

      const { id } =
        same ??
        (await tx.db
          .insertInto("linked_calendars")
          .values({ member_id: viewer.id, kind: "address", label: address.hostname, secret })
          .returning("id")
          .executeTakeFirstOrThrow());
      return storeBusyTimes(tx, { id, memberId: viewer.id }, busy);
    });
  },
});

export const linkGoogleCalendar = defineOperation({
  input: z.object({ code: z.string().min(1, "Google sent no code. Please try again.").max(2000) }),
  access: signedIn,
  limit: CALENDAR_READS,
  async run({ services, viewer }, { code }) {
    const reply = await requestTokens(services, {
      grant_type: "authorization_code",
      code,
      redirect_uri: services.config.APP_URL + GOOGLE_CALENDAR_PATH,
    }).catch((err) => services.log.warn({ err }, "Google Calendar could not be connected"));
    if (!reply?.refresh_token) {
      return refuse("unavailable", "Google Calendar could not be connected. Please try again.");
    }
    // Google's consent page has a box for each permission.
    if (!GOOGLE_SCOPES.every((scope) => reply.scope.split(" ").includes(scope))) {
      return refuse(
        "forbidden",
        "Both calendar permissions are needed. Connect again and tick both.",
      );
    }

    const tokens: GoogleTokens = { access: reply.access_token, refresh: reply.refresh_token };
    const columns = {
      secret: seal(services.config, JSON.stringify(tokens)),
      problem: null,
      revoked: 0,
    } as const;
    return services.transact(async (tx) => {
      const { id } =
        (await tx.db
          .updateTable("linked_calendars")
          .set(columns)
          .where("member_id", "=", viewer.id)
          .where("kind", "=", "google")
          .returning("id")
          .executeTakeFirst()) ??
        (await tx.db
          .insertInto("linked_calendars")
          .values({ member_id: viewer.id, kind: "google", label: "Google Calendar", ...columns })
          .returning("id")
          .executeTakeFirstOrThrow());
      await enqueue(tx, syncOneCalendar, { id }, { key: String(id) });
    });
  },
});

const calendarSchema = z.object({ calendarId: idField });

export const checkCalendar = defineOperation({
  input: calendarSchema,
  access: signedIn,
  limit: CALENDAR_READS,
  async run({ services, viewer }, { calendarId }) {
    const own = await services.db
      .selectFrom("linked_calendars")
      .select("id")
      .where("id", "=", calendarId)
      .where("member_id", "=", viewer.id)
      .executeTakeFirst();
    if (!own) return refuse("not-found", "That calendar is no longer linked.");

    const problem = await syncCalendar(services, own.id);
    return problem
      ? refuse("unavailable", `That calendar could not be read. ${problem}`)
      : undefined;
  },
});

export const unlinkCalendar = defineOperation({
  input: calendarSchema,
  access: signedIn,
  run: ({ services, viewer }, { calendarId }) =>
    services.transact(async (tx) => {
      const removed = await tx.db
        .deleteFrom("linked_calendars")
        .where("id", "=", calendarId)
        .where("member_id", "=", viewer.id)
        .returning("kind")
        .executeTakeFirst();

      if (removed?.kind === "google") {
        await tx.db
          .updateTable("meeting_preferences")
          .set({ kind: "jitsi" })
          .where("member_id", "=", viewer.id)
          .where("kind", "=", "google")
          .execute();
      }
      await refreshListing(tx, viewer.id);
    }),
});
