export {
  askedQuestions,
  priceFor,
  type BookingConfirmation,
  type BookingForm,
  type GuestPermissions,
  type Mentor,
  type Question,
} from "./configuration";
export { hoursLabel } from "./scheduling/wording";
export { knownTimeZone, TIME_ZONES, timeZoneField } from "./time-zones";
