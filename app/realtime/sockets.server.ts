import type { Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { MEGABYTE } from "~/common/media";
import { viewerFromCookie } from "~/http/cookies.server";
import { isFromThisSite } from "~/http/express/security.server";
import type { RateLimit } from "~/platform/rate-limits.server";
import type { Services } from "~/platform/services.server";
import { boundedParser } from "./bounded-parser.server";
import { serveSocket, type MemberSocket } from "./serve-socket.server";

const CONNECTING: RateLimit = { name: "live connections", most: 120, seconds: 60 };

export function attachSockets(server: HttpServer, services: Services): Server {
  const sockets = new Server(server, {
    serveClient: false,
    parser: boundedParser,
    // Past this the connection is closed unread, with no chance to say why.
    maxHttpBufferSize: 8 * MEGABYTE,
    // socket.io would otherwise accept the cookie from any site's page.
    allowRequest: (request, answer) =>
      answer(null, isFromThisSite(services.config, request.headers)),
  });

  sockets.use((socket: MemberSocket, next) => void admit(socket, services).then(next, next));
  sockets.on("connection", (socket: MemberSocket) => serveSocket(socket, services));

  services.bus.on("member-event", (memberId, event, payload) => {
    sockets.to(`member:${memberId}`).emit(event, payload);
  });
  services.bus.on("sessions-ended", (sessionIds) => {
    for (const id of sessionIds) sockets.in(`session:${id}`).disconnectSockets(true);
  });

  return sockets;
}

async function admit(socket: MemberSocket, services: Services): Promise<Error | undefined> {
  const viewer = await viewerFromCookie(services, socket.handshake.headers.cookie);
  if (!viewer) return new Error("Please log in again to continue.");

  socket.data.viewer = viewer;
  const limited = await services.limits.spend(CONNECTING, viewer.id);
  return limited && new Error(limited.message);
}
