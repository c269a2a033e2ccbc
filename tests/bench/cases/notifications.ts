import type { Bench } from "../bench";

export default async function (bench: Bench) {
  await bench.page("Notifications", "/dashboard/notifications");
  await bench.page("Notifications, bookings only", "/dashboard/notifications?filter=bookings");
  await bench.page("Notification settings", "/dashboard/profile/notifications");
}
