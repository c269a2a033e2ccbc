import ipaddr from "ipaddr.js";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { plural } from "~/common/numbers";
import { MINUTE, SECOND } from "~/common/time";
import { refuse, type Refusal } from "./refusal.server";

export interface RateLimit {
  /** What is counted, in the plural, as the member reads it. Limits of one name share a count. */
  name: string;
  most: number;
  seconds: number;
  /** Counts an operation by network address even when signed in, because accounts are free to make. */
  byAddress?: boolean;
}

export interface RateLimits {
  /** Counts one use, and returns a refusal if it is one too many. */
  spend(limit: RateLimit, key: string | number): Promise<Refusal | undefined>;
  reset(limit: RateLimit, key: string | number): Promise<void>;
}

export function createRateLimits(scale: number): RateLimits {
  const limiters = new Map<string, RateLimiterMemory>();
  const allowance = (limit: RateLimit): number => Math.ceil(limit.most * scale);

  function limiterFor(limit: RateLimit): RateLimiterMemory {
    let limiter = limiters.get(limit.name);
    if (!limiter) {
      limiter = new RateLimiterMemory({ points: allowance(limit), duration: limit.seconds });
      limiters.set(limit.name, limiter);
    }
    return limiter;
  }

  return {
    async spend(limit, key) {
      const { consumedPoints, msBeforeNext } = await limiterFor(limit).penalty(key);
      if (consumedPoints <= allowance(limit)) return undefined;

      const figure = `${allowance(limit)} in ${duration(limit.seconds * SECOND)}`;
      return refuse(
        "rate-limited",
        `Too many ${limit.name}: the limit is ${figure}. Try again in ${duration(msBeforeNext)}.`,
      );
    },
    reset: async (limit, key) => void (await limiterFor(limit).delete(key)),
  };
}

/** An IPv6 subscriber has a whole /64 of addresses to choose from, which all count as one. */
export function networkOf(address: string = ""): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

function duration(milliseconds: number): string {
  return milliseconds < MINUTE
    ? plural(Math.ceil(milliseconds / SECOND), "second")
    : plural(Math.ceil(milliseconds / MINUTE), "minute");
}
