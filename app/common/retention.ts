export const SNAPSHOT_DAYS = 14;
