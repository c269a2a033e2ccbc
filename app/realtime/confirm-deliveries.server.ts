import type { Socket } from "socket.io";
import type { DirectMessage } from "~/features/messages/events";
import { recordDelivered } from "~/features/messages/mark-delivered.server";
import type { Services } from "~/platform/services.server";

/** Messages within this many milliseconds share one ping and one write. */
const PAUSE = 200;

/**
 * A connection can be dead for a while unnoticed, so sending a message proves nothing. Every client
 * answers a ping by itself, and packets arrive in order: the answer covers all that went before.
 */
export function confirmDeliveries(socket: Socket, services: Services, memberId: number): void {
  const lastPositions = new Map<number, number>();
  let isAsking = false;

  function askSoon(): void {
    if (isAsking || lastPositions.size === 0) return;
    isAsking = true;
    setTimeout(ask, PAUSE).unref();
  }

  function ask(): void {
    const sent = [...lastPositions];
    lastPositions.clear();

    socket.conn.once("heartbeat", () => {
      for (const [otherId, position] of sent) {
        recordDelivered(services, memberId, { otherId, position }).catch((err) =>
          services.log.error({ err }, "delivery not recorded"),
        );
      }
      isAsking = false;
      askSoon();
    });
    // engine.io pings every 25 seconds, and has no public way to ask sooner.
    socket.conn["sendPacket"]("ping");
  }

  socket.onAnyOutgoing((event: string, message: DirectMessage) => {
    if (event !== "receive_direct_message") return;
    lastPositions.set(message.sender_id, message.position);
    askSoon();
  });
}
