import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import type { Agent } from "undici";
import { MEGABYTE } from "~/common/media";
import { SECOND } from "~/common/time";

export interface OutboundPolicy {
  /** Whether an IP address may be contacted. By default only public ones may. */
  allowAddress?: (address: string) => boolean;
  /** Replaces the origins of outside services with those of doubles. */
  origins?: Record<string, string>;
}

export interface OutboundRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Buffer | URLSearchParams;
  redirect?: "follow" | "error";
  timeout?: number;
  mostBytes?: number;
}

export interface Outbound {
  /**
   * Fetches a whole response within time and size limits. Every connection, redirects included, is
   * checked after DNS. Rejects with an error whose message can be shown to whoever gave the address.
   */
  fetch(url: string, request?: OutboundRequest): Promise<Response>;
  /** Where a browser should go for an outside service's address. */
  addressOf(url: string): string;
  close(): Promise<void>;
}

export function isPublicAddress(address: string): boolean {
  return ipaddr.process(address).range() === "unicast";
}

export function createOutbound({
  allowAddress = isPublicAddress,
  origins = {},
}: OutboundPolicy): Outbound {
  let agent: Promise<Agent> | undefined;

  function addressOf(url: string): string {
    const { origin, href } = new URL(url);
    return href.replace(origin, origins[origin] ?? origin);
  }

  return {
    addressOf,
    async fetch(url, { timeout = 10 * SECOND, mostBytes = 5 * MEGABYTE, ...request } = {}) {
      if (!/^https?:\/\//i.test(url))
        throw new Error("The address must start with https:// or http://");
      const { fetch } = await import("undici");
      const dispatcher = await (agent ??= guardedAgent(allowAddress));

      try {
        const signal = AbortSignal.timeout(timeout);
        const response = await fetch(addressOf(url), { ...request, dispatcher, signal });
        const body = response.body && (await readAtMost(response.body, mostBytes));
        return new Response(body, { status: response.status, headers: [...response.headers] });
      } catch (thrown) {
        const error = thrown as Error;
        if (error.name === "TimeoutError")
          throw new Error(`No answer within ${timeout / SECOND} seconds`);
        throw error.cause instanceof Error ? error.cause : error;
      }
    },
    close: async () => (await agent)?.destroy(),
  };
}

async function guardedAgent(allow: (address: string) => boolean): Promise<Agent> {
  const { Agent, buildConnector } = await import("undici");
  const refusal = (): Error => new Error("That address is on a private network");

  const checkedLookup: LookupFunction = (hostname, options, callback) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return callback(new Error(`The host ${hostname} was not found`), []);
      callback(found.every(({ address }) => allow(address)) ? null : refusal(), found);
    });
  const connect = buildConnector({ lookup: checkedLookup, autoSelectFamily: true });

  return new Agent({
    connect(options, callback) {
      // A literal IP address is never looked up, so it is checked here.
      const host = options.hostname.replace(/^\[|\]$/g, "");
      if (isIP(host) && !allow(host)) callback(refusal(), null);
      else connect(options, callback);
    },
  });
}

async function readAtMost(
  body: AsyncIterable<Uint8Array>,
  mostBytes: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const chunks = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > mostBytes) throw new Error(`The answer is larger than ${mostBytes / MEGABYTE} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
