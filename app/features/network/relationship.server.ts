import { sql } from "kysely";
import type { Db } from "~db/database";
import { prepared, type Placeholders } from "~db/prepared";
import { notMutedBy } from "~/features/visibility/index.server";
import { connectedTo, followedBy, mutualConnections } from "./ties-filter.server";

export type ConnectionState = "none" | "sent" | "received" | "connected";

/** How another member stands to the viewer. */
export interface Relationship {
  connection: ConnectionState;
  following: boolean;
  followsYou: boolean;
  muted: boolean;
  mutualConnections: number;
}

const relationshipRow = prepared((db, $: Placeholders<{ viewerId: number; memberId: number }>) =>
  db
    .selectFrom(["members", "members as viewer"])
    .select([
      sql<ConnectionState>`case
        when ${connectedTo($.viewerId, "members.id")} then 'connected'
        when exists (select 1 from connection_requests
          where sender_id = viewer.id and receiver_id = members.id) then 'sent'
        when exists (select 1 from connection_requests
          where sender_id = members.id and receiver_id = viewer.id) then 'received'
        else 'none' end`.as("connection"),
      followedBy($.viewerId, "members.id").as("following"),
      followedBy($.memberId, "viewer.id").as("followsYou"),
      notMutedBy($.viewerId, "members.id").as("heard"),
      mutualConnections($.viewerId, "members.id").as("mutual"),
    ])
    .where("members.id", "=", $.memberId)
    .where("viewer.id", "=", $.viewerId),
);

export async function relationshipWith(
  db: Db,
  viewerId: number,
  memberId: number,
): Promise<Relationship> {
  const [row] = await relationshipRow(db, { viewerId, memberId });
  return {
    connection: row?.connection ?? "none",
    following: Boolean(row?.following),
    followsYou: Boolean(row?.followsYou),
    muted: row ? !row.heard : false,
    mutualConnections: row?.mutual ?? 0,
  };
}
