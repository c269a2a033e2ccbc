export interface VisibilityTables {
  blocks: { blocker_id: number; blocked_id: number; created_at: number };
  mutes: { muter_id: number; muted_id: number; created_at: number };
}
