import type { Generated } from "kysely";

export interface NetworkTables {
  follows: { follower_id: number; followed_id: number; created_at: number };
  connection_requests: {
    id: Generated<number>;
    sender_id: number;
    receiver_id: number;
    created_at: number;
  };
  /** Two rows for each connection, one from each side. */
  connections: { member_id: number; other_id: number; created_at: number };
  /** One row for every member, made when they join. */
  network_counts: {
    member_id: number;
    followers: Generated<number>;
    following: Generated<number>;
    connections: Generated<number>;
  };
  /** What members are found by, such as `city:pune`. Rebuilt whenever a profile changes. */
  member_traits: { trait: string; member_id: number };
}
