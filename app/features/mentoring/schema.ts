export {
  askedQuestions,
  priceFor,
  type BookingConfirmation,
  type BookingForm,
  type GuestPermissions,
  type Mentor,
  type Question,
} from "./configuration";
export { knownTimeZone, TIME_ZONES, timeZoneField } from "./time-zones";
