/** In hundredths of a star. It is cut, not rounded, so that its label is rounded only once. */
export function ratingOf({ count, stars }: { count: number; stars: number }): number {
  return count && Math.floor((stars * 100) / count);
}

/** 4.4, from 435. */
export function ratingLabel(rating: number): string {
  return (Math.round(rating / 10) / 10).toFixed(1);
}
