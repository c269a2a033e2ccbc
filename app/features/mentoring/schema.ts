export type { Question } from "./configuration";
export { hoursLabel } from "./scheduling/wording";
export { knownTimeZone, TIME_ZONES } from "./time-zones";
