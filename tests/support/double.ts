import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** An HTTP server on loopback that stands in for an outside service. */
export async function startDouble(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    port,
    url: `http://127.0.0.1:${port}`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

export async function freePort() {
  const { port, close } = await startDouble(() => undefined);
  await close();
  return port;
}

export const allowLoopback = (address: string) => address === "127.0.0.1";
