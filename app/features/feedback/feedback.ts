export const KIND_LABELS = {
  idea: "Idea",
  problem: "Problem",
  question: "Question",
  other: "Something else",
};

export type FeedbackKind = keyof typeof KIND_LABELS;
export type FeedbackState = "waiting" | "handled";

export interface Feedback {
  id: number;
  kind: FeedbackKind;
  message: string;
  createdAt: number;
  state: FeedbackState;
  reply: string | null;
  repliedAt: number | null;
}

export interface ReceivedFeedback extends Feedback {
  memberId: number;
  name: string;
  avatarId: string | null;
}
