import type { DefaultEventsMap, Socket } from "socket.io";
import type { RateLimit } from "~/platform/rate-limits.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { MOST_PAYLOAD_KILOBYTES, OVERSIZED } from "./bounded-parser.server";
import { confirmDeliveries } from "./confirm-deliveries.server";
import { SOCKET_EVENTS } from "./events.server";
import type { Reply } from "./socket-event.server";

type Events = DefaultEventsMap;
export type MemberSocket = Socket<Events, Events, Events, { viewer: Viewer }>;

/** Counted before anything is checked, so that malformed and unknown events count too. */
const ANY_EVENT: RateLimit = { name: "socket events", most: 1200, seconds: 60 };

/** Answering costs something too, so a flood that goes on loses its connection. */
const MOST_REFUSALS_IN_A_ROW = 100;

export function serveSocket(socket: MemberSocket, services: Services): void {
  const { viewer } = socket.data;
  const reply: Reply = (event, payload) => void socket.emit(event, payload);
  let refusals = 0;

  async function answer(name: string, payload: unknown): Promise<void> {
    const limited = await services.limits.spend(ANY_EVENT, viewer.id);
    refusals = limited ? refusals + 1 : 0;
    if (refusals > MOST_REFUSALS_IN_A_ROW) return void socket.conn.close();
    if (limited) return reply("error", { error: limited.message });

    if (name === OVERSIZED) {
      return reply("error", { error: `An event can be at most ${MOST_PAYLOAD_KILOBYTES} KB` });
    }
    const handle = Object.hasOwn(SOCKET_EVENTS, name) ? SOCKET_EVENTS[name] : undefined;
    if (!handle) return reply("error", { error: "Unknown event" });
    return handle({ services, viewer }, payload, reply);
  }

  void socket.join([`member:${viewer.id}`, `session:${viewer.sessionId}`]);
  confirmDeliveries(socket, services, viewer.id);
  socket.onAny((name: string, payload: unknown) => {
    answer(name, payload).catch((err) => services.log.error({ err }, "socket reply failed"));
  });
}
