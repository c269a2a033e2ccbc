import { randomUUID } from "node:crypto";
import type { AppLoadContext, EntryContext, HandleErrorFunction } from "@remix-run/node";
import { isRouteErrorResponse, RemixServer } from "@remix-run/react";
import { renderToString } from "react-dom/server";
import { contentPolicy, FORM_DESTINATIONS } from "~/http/content-policy.server";
import { NonceContext } from "~/ui/nonce";

/** Pages are small, and rendering to a string is faster and compresses better than streaming. */
export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
  { services }: AppLoadContext,
): Response {
  const nonce = randomUUID();
  const html = renderToString(
    <NonceContext.Provider value={nonce}>
      <RemixServer context={context} url={request.url} nonce={nonce} />
    </NonceContext.Provider>,
  );

  const destinations = FORM_DESTINATIONS.map((url) => services?.outbound.addressOf(url) ?? url);
  headers.set("Content-Security-Policy", contentPolicy(nonce, destinations));
  headers.set("Content-Type", "text/html; charset=utf-8");
  headers.set("Cache-Control", "private, no-cache");
  // Given a string, Response would first walk it in JavaScript to check its surrogates.
  return new Response(Buffer.from(`<!DOCTYPE html>${html}`), { status, headers });
}

export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (request.signal.aborted || isRouteErrorResponse(error)) return;
  if (context.services) context.services.log.error({ err: error }, "request failed");
  else console.error(error);
};
