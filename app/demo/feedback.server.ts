import { DAY, HOUR } from "~/common/time";
import type { FeedbackKind } from "~/features/feedback/feedback";
import { replyToFeedback, sendFeedback } from "~/features/feedback/index.server";
import type { Demo } from "./demo.server";

const NOTES: { kind: FeedbackKind; message: string; reply?: string }[] = [
  {
    kind: "idea",
    message: "Could we have a guide on what to charge brands? I never know what to quote.",
    reply: "Good idea. “Price your first brand deal” is now in Resources.",
  },
  {
    kind: "question",
    message: "Can I add captions in Tamil to a video?",
    reply: "Yes. Choose an SRT or WebVTT file under Captions when you post the video.",
  },
  { kind: "idea", message: "A monthly meet-up for creators in Pune would be lovely." },
  { kind: "other", message: "Found my first collaboration here this week. Thank you!" },
];

export async function seedFeedback(demo: Demo): Promise<void> {
  const senders = [
    demo.creator,
    ...demo.members.slice(0, 1),
    demo.mentor,
    ...demo.members.slice(1, 2),
  ];

  for (const [index, { reply, ...note }] of NOTES.entries()) {
    const sentAt = demo.today - (NOTES.length - index) * DAY;
    demo.travelTo(sentAt);
    const sender = senders[index] ?? demo.creator;
    const { id } = await demo.act(sender, sendFeedback, { ...note, submissionKey: "demo" });

    demo.travelTo(sentAt + 5 * HOUR);
    if (reply) await demo.act(demo.admin, replyToFeedback, { feedbackId: id, reply });
  }
}
