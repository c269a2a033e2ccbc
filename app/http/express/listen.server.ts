import { once } from "node:events";
import type { Server } from "node:http";
import { MINUTE, SECOND } from "~/common/time";
import { OperatorError, type Config } from "~/platform/config.server";

const GRACE_PERIOD = 10 * SECOND;

export async function listen(server: Server, { HOST, PORT }: Config): Promise<void> {
  // Node's own five minutes would cut off a video upload on a slow phone connection.
  server.requestTimeout = 60 * MINUTE;
  try {
    await once(server.listen(PORT, HOST), "listening");
  } catch (error) {
    throw new OperatorError(
      `Cannot listen on HOST ${HOST} and PORT ${PORT}: ${(error as Error).message}`,
    );
  }
}

/** Takes no new connections, and closes each open one when its request is answered. */
export function stopListening(server: Server): void {
  server.close();
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_PERIOD);
  server.once("close", () => {
    clearInterval(sweep);
    clearTimeout(deadline);
  });
}
