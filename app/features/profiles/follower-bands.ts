export interface FollowerBand {
  value: string;
  label: string;
  /** Included. */
  least: number;
  /** Not included. */
  below: number;
}

export const FOLLOWER_BANDS: readonly FollowerBand[] = [
  { value: "under-1k", label: "Under 1k", least: 0, below: 1e3 },
  { value: "1k-10k", label: "1k–10k", least: 1e3, below: 1e4 },
  { value: "10k-100k", label: "10k–100k", least: 1e4, below: 1e5 },
  { value: "100k-500k", label: "100k–500k", least: 1e5, below: 5e5 },
  { value: "500k-1m", label: "500k–1M", least: 5e5, below: 1e6 },
  { value: "1m-5m", label: "1M–5M", least: 1e6, below: 5e6 },
  { value: "5m-up", label: "5M and up", least: 5e6, below: Number.MAX_SAFE_INTEGER },
];

/** A member who gives no count is in the lowest band, so that the bands leave nobody out. */
export function followerBandOf(followers: number | null): FollowerBand {
  return FOLLOWER_BANDS.findLast(({ least }) => (followers ?? 0) >= least) as FollowerBand;
}
