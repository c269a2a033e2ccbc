import { once } from "node:events";
import { createServer } from "node:http";
import compression from "compression";
import express from "express";
import { FEATURES } from "~/features/index.server";
import { listen, stopListening } from "~/http/express/listen.server";
import { logRequests } from "~/http/express/request-log.server";
import { builtPages, livePages } from "~/http/express/pages.server";
import { refuseForeignPosts, securityHeaders } from "~/http/express/security.server";
import type { Config } from "~/platform/config.server";
import { startWorker } from "~/platform/jobs/worker.server";
import { openServices, type Overrides, type Services } from "~/platform/services.server";
import { attachSockets } from "~/realtime/sockets.server";

export { readConfig } from "~/platform/config.server";

export interface RunningServer {
  services: Services;
  /** Lets requests and jobs in progress finish, then closes the database. */
  stop(): Promise<void>;
}

export async function startServer(config: Config, overrides?: Overrides): Promise<RunningServer> {
  const services = await openServices(config, FEATURES, overrides);
  const app = express();
  const server = createServer(app);

  app.disable("x-powered-by").disable("query parser").set("trust proxy", config.TRUST_PROXY);
  app.get("/healthz", (_, response) => response.type("text").send("ok"));
  app.use(logRequests(services.log), securityHeaders(config), refuseForeignPosts(config));
  app.use(compression());
  app.use(await (process.env.NODE_ENV === "development" ? livePages : builtPages)(services));

  const sockets = attachSockets(server, services);
  await listen(server, config);
  const worker = await startWorker(services);

  return {
    services,
    async stop() {
      const closed = once(server, "close");
      stopListening(server);
      sockets.engine.close();
      await Promise.all([closed, worker.stop()]);
      await services.close();
    },
  };
}
