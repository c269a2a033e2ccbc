export {};

declare module "~/common/socket-events" {
  interface ServerEvents {
    /** Sent to both parties whenever anything about a booking changes. */
    session_changed: { booking_id: number };
  }
}
