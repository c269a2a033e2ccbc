export {
  askedQuestions,
  priceFor,
  type BookingConfirmation,
  type BookingForm,
  type GuestPermissions,
  type Mentor,
  type Question,
} from "./configuration";
