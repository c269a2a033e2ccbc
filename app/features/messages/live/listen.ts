import type { Socket } from "socket.io-client";
import type { ServerEvents } from "~/common/socket-events";

type Listeners = { [Name in keyof ServerEvents]?: (payload: ServerEvents[Name]) => void } & {
  disconnect?(): void;
};

/** Returns the function that stops listening. */
export function listen(socket: Socket, listeners: Listeners): () => void {
  const entries = Object.entries(listeners);
  for (const [name, listener] of entries) socket.on(name, listener);
  return () => {
    for (const [name, listener] of entries) socket.off(name, listener);
  };
}
