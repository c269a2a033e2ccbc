export { areBookingPartners } from "./partners.server";
