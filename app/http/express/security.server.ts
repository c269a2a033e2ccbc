import type { IncomingHttpHeaders } from "node:http";
import type { RequestHandler } from "express";
import helmet from "helmet";
import type { Config } from "~/platform/config.server";

export function securityHeaders(config: Config): RequestHandler {
  return helmet({
    // Pages set their own policy, which carries a nonce.
    contentSecurityPolicy: false,
    // Under helmet's default, no-referrer, browsers post forms with `Origin: null`.
    referrerPolicy: { policy: "strict-origin-when-cross-origin" },
    strictTransportSecurity: config.APP_URL.startsWith("https:") && { includeSubDomains: false },
    xFrameOptions: { action: "deny" },
  });
}

/** Browsers send Origin with every post and socket, so a request without one is not cross-site. */
export function isFromThisSite(config: Config, { origin, host }: IncomingHttpHeaders): boolean {
  if (origin === undefined || origin === config.APP_URL) return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}

export function refuseForeignPosts(config: Config): RequestHandler {
  return (request, response, next) => {
    if (request.method === "GET" || request.method === "HEAD") return next();

    if (!isFromThisSite(config, request.headers)) {
      const message = `This form was sent from another site. If you run this site, check that APP_URL (${config.APP_URL}) is the address in the browser.`;
      return void response.status(403).type("text").send(message);
    }
    // Remix would compare it with Host alone, which a proxy may have rewritten.
    delete request.headers.origin;
    next();
  };
}
