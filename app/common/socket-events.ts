/** What the server sends, by event name. Each feature adds its own in its `events.ts`. */
export interface ServerEvents {
  /** The answer to an event that is unknown, too large, or one of a flood. */
  error: { error: string };
}
