import { memberChanged } from "~/features/accounts/index.server";
import { profileChanged } from "~/features/profiles/index.server";
import type { Feature } from "~/platform/feature.server";
import { syncMentorsCalendars, syncOneCalendar } from "./calendars/sync-calendars.server";
import { refreshSearchText } from "./directory/search-text.server";
import { keepListingsCurrent, refreshListing } from "./listings.server";
import { warnOfEndingRules } from "./warn-of-ending-rules.server";

export { deleteGoogleEvent, putGoogleEvent } from "./calendars/google-calendar.server";
export { meetingFor } from "./calendars/meeting.server";
export { sessionsOf } from "./commitments.server";
export { askedQuestions, priceFor, type Mentor } from "./configuration";
export { mayMentor } from "./editing/edit-mentor.server";
export { freeStarts } from "./free-starts.server";
export { recordRating, refreshListing } from "./listings.server";
export { findMentor } from "./mentors.server";
export { loadMentorOffer, type MentorOffer } from "./offer.server";
export { instantAt, localDay } from "./scheduling/zone-clock";

export const mentoring: Feature = {
  jobs: [keepListingsCurrent, warnOfEndingRules, syncMentorsCalendars, syncOneCalendar],
  reactions: [
    memberChanged.react(refreshSearchText),
    profileChanged.react(refreshSearchText),
    // A new time zone moves every slot.
    memberChanged.react((tx, { memberId }) => refreshListing(tx, memberId)),
  ],
};
