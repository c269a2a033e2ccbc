import type { Server as HttpServer } from "node:http";
import { Server, type DefaultEventsMap, type Socket } from "socket.io";
import { MEGABYTE } from "~/common/media";
import { viewerFromCookie } from "~/http/cookies.server";
import { isFromThisSite } from "~/http/express/security.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { SOCKET_EVENTS } from "./events.server";
import type { Reply } from "./socket-event.server";

type Events = DefaultEventsMap;
type MemberSocket = Socket<Events, Events, Events, { viewer: Viewer }>;

export function attachSockets(server: HttpServer, services: Services): Server {
  const sockets = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: MEGABYTE,
    // socket.io would otherwise accept the cookie from any site's page.
    allowRequest: (request, answer) =>
      answer(null, isFromThisSite(services.config, request.headers)),
  });

  sockets.use((socket: MemberSocket, next) => {
    viewerFromCookie(services, socket.handshake.headers.cookie).then((viewer) => {
      if (!viewer) return next(new Error("Please log in again to continue."));
      socket.data.viewer = viewer;
      next();
    }, next);
  });
  sockets.on("connection", (socket: MemberSocket) => serve(socket, services));

  services.bus.on("member-event", (memberId, event, payload) => {
    sockets.to(`member:${memberId}`).emit(event, payload);
  });
  services.bus.on("sessions-ended", (sessionIds) => {
    for (const id of sessionIds) sockets.in(`session:${id}`).disconnectSockets(true);
  });

  return sockets;
}

function serve(socket: MemberSocket, services: Services): void {
  const { viewer } = socket.data;
  const reply: Reply = (event, payload) => void socket.emit(event, payload);
  void socket.join([`member:${viewer.id}`, `session:${viewer.sessionId}`]);

  socket.onAny((name: string, payload: unknown) => {
    const handle = Object.hasOwn(SOCKET_EVENTS, name) ? SOCKET_EVENTS[name] : undefined;
    if (!handle) return reply("error", { error: "Unknown event" });
    handle({ services, viewer }, payload, reply).catch((err) =>
      services.log.error({ err }, "socket reply failed"),
    );
  });
}
