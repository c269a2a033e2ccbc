export { readFilters, withFilters } from "./filters";
