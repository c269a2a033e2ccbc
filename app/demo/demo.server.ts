import type { z } from "zod";
import type { Upload } from "~/platform/media/uploads.server";
import { succeed, type Operation } from "~/platform/operation.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";

/** What seeders work with. Everything goes through the product's own operations. */
export interface Stage {
  services: Services;
  large: boolean;
  /** The real time at which the demo began. */
  today: number;
  /** Sets the clock, so that content can be made in the past. */
  travelTo(instant: number): void;
  act<Schema extends z.ZodTypeAny, Value>(
    viewer: Viewer,
    operation: Operation<Schema, Value>,
    input: z.input<Schema>,
    uploads?: Upload[],
  ): Promise<Value>;
  /** From 0 up to 1, in the same sequence on every run. */
  random(): number;
  pick<Item>(items: readonly Item[]): Item;
  /** Runs `step` for 0 to `count` - 1, in groups that share a commit. */
  repeat(count: number, step: (index: number) => Promise<unknown>): Promise<void>;
}

export interface Cast {
  admin: Viewer;
  mentor: Viewer;
  creator: Viewer;
  /** member1@ onwards. */
  members: Viewer[];
}

export type Demo = Stage & Cast;

const GROUP = 64;

export function createDemo(services: Services, clock: { now: number }, large: boolean): Stage {
  let seed = 2027;
  const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;

  return {
    services,
    large,
    today: clock.now,
    travelTo: (instant) => void (clock.now = Math.round(instant)),
    act: (viewer, operation, input, uploads) =>
      succeed(operation, { services, viewer, uploads }, input),
    random,
    pick: <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)] as Item,
    async repeat(count, step) {
      for (let start = 0; start < count; start += GROUP) {
        const length = Math.min(GROUP, count - start);
        await Promise.all(Array.from({ length }, (_, offset) => step(start + offset)));
      }
    },
  };
}
