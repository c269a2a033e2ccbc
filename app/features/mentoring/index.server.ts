import type { Feature } from "~/platform/feature.server";
import { keepListingsCurrent } from "./listings.server";

export { meetingFor } from "./calendars/meeting.server";
export { askedQuestions, priceFor, type Mentor } from "./configuration";
export { freeStarts } from "./free-starts.server";
export { recordRating, refreshListing } from "./listings.server";
export { findMentor } from "./mentors.server";

export const mentoring: Feature = { jobs: [keepListingsCurrent] };
