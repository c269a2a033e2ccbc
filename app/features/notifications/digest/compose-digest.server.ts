import { formatNumber, plural } from "~/common/numbers";
import type { Config } from "~/platform/config.server";
import type { Mail } from "~/platform/mail/mail.server";
import type { Notification } from "../notification";
import { destinationOf, NOTIFICATIONS_PATH, PREFERENCES_PATH } from "../paths";
import { unsubscribeUrl } from "./unsubscribe.server";

const MOST_LINES = 10;

/** `missed` is newest first, and not empty. */
export function composeDigest(
  config: Config,
  member: { id: number; name: string; email: string },
  missed: Notification[],
): Mail {
  const unsubscribe = unsubscribeUrl(config, member.id);
  const only = missed.length === 1 ? missed[0] : undefined;
  const unlisted = missed.length - MOST_LINES;
  const isAllMessages = missed.every(({ type }) => type === "direct_message");
  const overview = isAllMessages ? "/dashboard/messages" : NOTIFICATIONS_PATH;

  return {
    to: member.email,
    subject: only?.message ?? `${plural(missed.length, "thing")} you missed on ${config.SITE_NAME}`,
    paragraphs: [
      `Hello ${member.name}, this happened while you were away:`,
      ...missed.slice(0, MOST_LINES).map(describe),
      ...(unlisted > 0 ? [`And ${formatNumber(unlisted)} more.`] : []),
      `Choose what we email you about, and how often: ${config.APP_URL}${PREFERENCES_PATH}`,
    ],
    action: { label: `Open ${config.SITE_NAME}`, url: only ? destinationOf(only) : overview },
    footer: { label: "Unsubscribe", url: unsubscribe },
    headers: {
      "List-Unsubscribe": `<${unsubscribe}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      "Auto-Submitted": "auto-generated",
    },
  };
}

/** A direct message is not quoted: its sender may still unsend it, and mail cannot be taken back. */
function describe({ type, message, content }: Notification): string {
  return content && type !== "direct_message" ? `${message}\n“${content}”` : message;
}
