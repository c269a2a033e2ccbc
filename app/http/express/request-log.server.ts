import type { RequestHandler } from "express";
import type { Logger } from "pino";

/** Logs only the start of each path: the rest, and the query, can hold a link's secret. */
export function logRequests(log: Logger): RequestHandler {
  return (request, response, next) => {
    const start = performance.now();
    response.once("finish", () => {
      const { statusCode: status } = response;
      const level = status >= 500 ? "error" : request.method === "POST" ? "info" : "debug";
      if (!log.isLevelEnabled(level)) return;

      const path = /^(\/[a-z-]{1,20}(?=[/?]|$))*/.exec(request.originalUrl)?.[0] || "/";
      log[level](
        { method: request.method, path, status, ms: Math.round(performance.now() - start) },
        "request",
      );
    });
    next();
  };
}
