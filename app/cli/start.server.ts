import { setFlagsFromString } from "node:v8";
import { issueAdminLink } from "~/features/accounts/index.server";
import type { Config } from "~/platform/config.server";
import { dataPath } from "~/platform/data-folder.server";
import { sendsMail } from "~/platform/mail/mailer.server";
import { startServer } from "../../server";

export async function start(config: Config): Promise<void> {
  // Under load, V8 would let the heap reach four times what is in use before collecting it.
  setFlagsFromString("--heap-growing-percent=100");

  const { services, stop } = await startServer(config);

  // Ctrl-C reaches the process twice under npm, from the terminal and from npm itself.
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void (stopping ??= stop().then(() => process.exit(0))));
  }

  const adminLink = await issueAdminLink(services);
  const lines = [
    `${config.SITE_NAME} is running at ${config.APP_URL}`,
    adminLink && `Become its admin with this one-time link: ${config.APP_URL}${adminLink}`,
    !sendsMail(config) && `SMTP_URL is not set, so mail is saved in ${dataPath(config, "mail")}`,
  ];
  console.log(lines.filter(Boolean).join("\n"));
}
