import type { z } from "zod";
import type { ServerEvents } from "~/common/socket-events";
import { attempt, type Caller, type Operation } from "~/platform/operation.server";
import { isRefusal, refuse, type Refusal } from "~/platform/refusal.server";
import type { Viewer } from "~/platform/viewer.server";

/** Answers the one socket that asked. */
export type Reply = <Name extends keyof ServerEvents>(
  event: Name,
  payload: ServerEvents[Name],
) => void;

export type SocketEvent = (caller: Caller<Viewer>, payload: unknown, reply: Reply) => Promise<void>;

/** Runs an operation for a socket event, and turns its outcome into events. */
export function socketEvent<Schema extends z.ZodTypeAny, Value>(
  operation: Operation<Schema, Value>,
  answers: {
    done?(reply: Reply, value: Value): void;
    /** `payload` is whatever the client sent, unchecked. */
    refused(reply: Reply, refusal: Refusal, payload: unknown): void;
  },
): SocketEvent {
  return async (caller, payload, reply) => {
    const outcome = await attempt(operation, caller, payload ?? {}).catch((err) => {
      caller.services.log.error({ err }, "socket event failed");
      return refuse("unavailable", "Something went wrong. Please try again.");
    });

    if (isRefusal(outcome)) answers.refused(reply, outcome, payload);
    else answers.done?.(reply, outcome);
  };
}
