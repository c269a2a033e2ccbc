import { lockMember } from "~db/dialect";
import { adult } from "~/features/accounts/index.server";
import type { Caller } from "~/platform/operation.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import { hashToken } from "~/platform/tokens.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import type { Mentor } from "../configuration";
import { CONFLICT } from "../forms/fields";
import { refreshListing } from "../listings.server";
import { findMentor } from "../mentors.server";

export const mayMentor = adult("Mentoring");

/** Changes the viewer's own configuration, and their place in the directory with it. */
export function editMentor(
  { services, viewer }: Caller<Viewer>,
  change: (tx: Transaction, mentor: Mentor) => Promise<Refusal | void>,
): Promise<Refusal | void> {
  return services.transact(async (tx) => {
    await lockMember(tx.db, viewer.id);
    const mentor = await findMentor(tx.db, viewer.id);
    if (!mentor) return refuse("not-found", "Set up your mentor configuration first.");
    return (await change(tx, mentor)) ?? refreshListing(tx, viewer.id);
  });
}

/** A version that depends on one part alone, so that edits to different parts never clash. */
export function revisionOf(part: unknown): string {
  const keysInOrder = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.entries(value).sort() : value;
  return hashToken(JSON.stringify(part, keysInOrder)).slice(0, 16);
}

/** Saving what is already stored loses nothing, so a form that is sent twice is no conflict. */
export function conflictOver(
  stored: unknown,
  wanted: unknown,
  revision: string | undefined,
): Refusal | undefined {
  if (revision === undefined || [revision, revisionOf(wanted)].includes(revisionOf(stored))) {
    return undefined;
  }
  return refuse("conflict", CONFLICT);
}
