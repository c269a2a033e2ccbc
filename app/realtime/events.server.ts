import { MESSAGE_EVENTS } from "./message-events.server";
import { NOTIFICATION_EVENTS } from "./notification-events.server";
import type { SocketEvent } from "./socket-event.server";

/** Every event that a client may send. */
export const SOCKET_EVENTS: Record<string, SocketEvent> = {
  ...MESSAGE_EVENTS,
  ...NOTIFICATION_EVENTS,
};
