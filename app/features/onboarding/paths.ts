export function stepPath(step: number): string {
  return `/dashboard/onboarding?step=${step}`;
}
