import "~/common/socket-events";

declare module "~/common/socket-events" {
  interface ServerEvents {
    /** The member's requests or connections changed, and with them what is recommended. */
    recommendations_refresh: { user_id: number };
    /** That member can no longer be recommended. */
    recommendation_item_removed: { user_id: number };
  }
}
