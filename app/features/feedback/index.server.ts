export { markFeedbackRead, replyToFeedback } from "./answer-feedback.server";
export {
  countWaitingFeedback,
  findFeedback,
  ownFeedback,
  receivedFeedback,
} from "./queries.server";
export { sendFeedback } from "./send-feedback.server";
