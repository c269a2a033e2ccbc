/** The signed-in member, as their session says. Never send it whole to a browser. */
export interface Viewer {
  id: number;
  sessionId: number;
  name: string;
  username: string | null;
  avatarId: string | null;
  email: string;
  emailVerifiedAt: number | null;
  role: "member" | "admin";
  adultAt: number | null;
  timeZone: string;
  onboardingStep: number | null;
}
