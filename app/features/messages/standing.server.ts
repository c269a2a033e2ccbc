import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import type { Tables } from "~db/tables";
import { isKnownMinor } from "~/features/accounts/index.server";
import { areBookingPartners } from "~/features/bookings/index.server";
import { visibleTo } from "~/features/visibility/index.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Writing } from "./events";
import { requestsFrom } from "./settings.server";

export interface Pair {
  memberId: number;
  otherId: number;
}

type Side = Tables["conversation_sides"];

/** How one member stands with another. The nullable fields are null until one of them writes. */
export interface Standing extends Pair {
  name: string;
  avatarId: string | null;
  adultAt: number | null;
  connectedAt: number | null;
  conversationId: number | null;
  consent: Side["consent"] | null;
  folder: Side["folder"] | null;
  unreadCount: number | null;
  lastAt: number | null;
}

const standingOfPair = prepared((db, $: Placeholders<Pair>) =>
  db
    .selectFrom("members as other")
    .innerJoin("members as own", (join) =>
      join.on("own.id", "=", $.memberId).on("own.suspended_at", "is", null),
    )
    .leftJoin("connections", (join) =>
      join
        .onRef("connections.member_id", "=", "own.id")
        .onRef("connections.other_id", "=", "other.id"),
    )
    .leftJoin("conversation_sides as side", (join) =>
      join.onRef("side.member_id", "=", "own.id").onRef("side.other_id", "=", "other.id"),
    )
    .select([
      "own.id as memberId",
      "other.id as otherId",
      "other.full_name as name",
      "other.avatar_id as avatarId",
      "other.adult_at as adultAt",
      "connections.created_at as connectedAt",
      "side.conversation_id as conversationId",
      "side.consent",
      "side.folder",
      "side.unread_count as unreadCount",
      "side.last_at as lastAt",
    ])
    .where("other.id", "=", $.otherId)
    .where(visibleTo($.memberId, "other.id")),
);

/** A block, a suspension and a member who does not exist all get the same refusal. */
export async function findStanding(db: Db, pair: Pair): Promise<Standing | Refusal> {
  if (pair.memberId === pair.otherId) return refuse("invalid", "You cannot message yourself.");

  const [standing] = await standingOfPair(db, pair);
  return standing ?? refuse("not-found", "This conversation is not available.");
}

/** The one rule for who may write to whom. */
export async function writingFor(db: Db, standing: Standing, now: number): Promise<Writing> {
  const { memberId, otherId, name, consent } = standing;
  if (standing.connectedAt !== null) return { mode: "free" };

  // The same words as for a closed inbox, so that they do not tell a stranger who is a minor.
  const closed: Writing = {
    mode: "closed",
    reason: `Connect with ${name} to send them a message.`,
  };
  if (isKnownMinor(standing, now)) return closed;

  if (consent === "given" || consent === "was-asked") return { mode: "free" };
  if (await areBookingPartners(db, memberId, otherId)) return { mode: "free" };
  if (consent === "asked") {
    return { mode: "closed", reason: `You can write again once ${name} accepts your request.` };
  }
  return (await takesRequest(db, standing)) ? { mode: "request" } : closed;
}

const followOfMember = prepared((db, $: Placeholders<Pair>) =>
  db
    .selectFrom("follows")
    .select("created_at")
    .where("follower_id", "=", $.otherId)
    .where("followed_id", "=", $.memberId),
);

async function takesRequest(db: Db, pair: Pair): Promise<boolean> {
  const from = await requestsFrom(db, pair.otherId);
  return from === "followed" ? (await followOfMember(db, pair)).length > 0 : from === "anyone";
}
