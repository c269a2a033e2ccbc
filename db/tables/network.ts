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
}
