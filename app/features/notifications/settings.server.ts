import { sendsMail } from "~/platform/mail/mailer.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { digestPace } from "./digest/pace.server";
import { chosenTopics } from "./preferences.server";
import { pushSubscriptions } from "./push/subscriptions.server";
import { siteVapid } from "./push/vapid.server";
import type { Channel, DigestPace, Topic } from "./topics";

export interface NotificationSettings {
  chosen: Record<Channel, Topic[]>;
  pace: DigestPace;
  mail: "ready" | "unverified" | "unavailable";
  push: { publicKey: string; isOnHere: boolean; otherDevices: number };
}

export async function notificationSettings(
  { db, config }: Services,
  viewer: Viewer,
): Promise<NotificationSettings> {
  const devices = await pushSubscriptions(db, viewer.id);
  const isOnHere = devices.some(({ sessionId }) => sessionId === viewer.sessionId);
  const address = viewer.emailVerifiedAt === null ? "unverified" : "ready";

  return {
    chosen: await chosenTopics(db, viewer.id),
    pace: await digestPace(db, viewer.id),
    mail: sendsMail(config) ? address : "unavailable",
    push: {
      publicKey: (await siteVapid(config)).publicKey,
      isOnHere,
      otherDevices: devices.length - Number(isOnHere),
    },
  };
}
