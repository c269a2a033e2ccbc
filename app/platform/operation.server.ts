import type { z } from "zod";
import type { Upload } from "./media/uploads.server";
import { networkOf, type RateLimit } from "./rate-limits.server";
import { isRefusal, refuse, type Refusal } from "./refusal.server";
import type { Services } from "./services.server";
import type { Viewer } from "./viewer.server";

/** Who is asking, through whichever transport. */
export interface Caller<Who extends Viewer | null = Viewer | null> {
  services: Services;
  viewer: Who;
  /** The network address, for limiting visitors who have no account. */
  address?: string;
  userAgent?: string;
  uploads?: Upload[];
}

/** Returns the viewer that it admits, or why not. */
export type AccessRule<Who extends Viewer | null = Viewer> = (caller: Caller) => Who | Refusal;

export const anyone: AccessRule<Viewer | null> = ({ viewer }) => viewer;

export const signedIn: AccessRule = ({ viewer }) =>
  viewer ?? refuse("sign-in", "Please log in again to continue.");

export interface Operation<Schema extends z.ZodTypeAny, Value> {
  input: Schema;
  /** What its form says when it meets a fault. */
  failure?: string;
  /** Checks access and the rate limit, then runs. Takes input that `input` has parsed. */
  perform(caller: Caller, input: z.output<Schema>): Promise<Value | Refusal>;
}

/** Applies to every operation that names no limit of its own. */
const ANY_OPERATION: RateLimit = { name: "requests", most: 300, seconds: 60 };

export function defineOperation<
  Schema extends z.ZodTypeAny,
  Who extends Viewer | null,
  Outcome,
>(definition: {
  input: Schema;
  access: AccessRule<Who>;
  /** Counted for each member, or for each network address when signed out. */
  limit?: RateLimit;
  failure?: string;
  run(caller: Caller<Who>, input: z.output<Schema>): Promise<Outcome>;
}): Operation<Schema, Exclude<Outcome, Refusal>> {
  const { input: schema, access, limit = ANY_OPERATION } = definition;

  return {
    input: schema,
    failure: definition.failure,
    async perform(caller, input) {
      const viewer = access(caller);
      if (isRefusal(viewer)) return viewer;

      const key = viewer && !limit.byAddress ? viewer.id : networkOf(caller.address);
      const limited = await caller.services.limits.spend(limit, key);
      if (limited) return limited;

      return (await definition.run({ ...caller, viewer }, input)) as Exclude<Outcome, Refusal>;
    },
  };
}

/** Parses plain data and performs the operation. Forms go through Conform instead. */
export async function attempt<Schema extends z.ZodTypeAny, Value>(
  operation: Operation<Schema, Value>,
  caller: Caller,
  data: z.input<Schema>,
): Promise<Value | Refusal> {
  const parsed = operation.input.safeParse(data);
  if (parsed.success) return operation.perform(caller, parsed.data);

  const [issue] = parsed.error.issues;
  return refuse("invalid", issue?.message ?? "Invalid input", issue?.path.join("."));
}

/** Like `attempt`, for callers to whom a refusal is a fault. */
export async function succeed<Schema extends z.ZodTypeAny, Value>(
  operation: Operation<Schema, Value>,
  caller: Caller,
  data: z.input<Schema>,
): Promise<Value> {
  const outcome = await attempt(operation, caller, data);
  if (isRefusal(outcome)) throw new Error(`Refused (${outcome.refused}): ${outcome.message}`);
  return outcome;
}
