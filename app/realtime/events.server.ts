import type { SocketEvent } from "./socket-event.server";

/** Every event that a client may send. */
export const SOCKET_EVENTS: Record<string, SocketEvent> = {};
