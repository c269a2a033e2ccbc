import { FEATURES } from "~/features/index.server";
import { OperatorError, type Config } from "~/platform/config.server";
import { runDueJobs } from "~/platform/jobs/worker.server";
import { openServices } from "~/platform/services.server";
import { markAsDemoSite } from "~/platform/site-facts.server";
import { randomToken } from "~/platform/tokens.server";
import { createDemo } from "./demo.server";
import { seedMembers } from "./members.server";
import { SEEDERS } from "./seeders.server";

export async function fillDemo(
  config: Config,
  options: { large?: boolean; password?: string },
): Promise<void> {
  const { large = false, password = randomToken(9) } = options;

  const clock = { now: Date.now() };
  const opened = await openServices(
    { ...config, SMTP_URL: undefined, RATE_LIMIT_SCALE: 1e6 },
    FEATURES,
    {
      now: () => clock.now,
    },
  );
  // Nobody is behind the demo's addresses, so its mail goes nowhere.
  const services = { ...opened, mailer: { send: async () => undefined } };

  try {
    if (await services.db.selectFrom("members").select("id").executeTakeFirst()) {
      throw new OperatorError(
        `DATA_DIR (${config.DATA_DIR}) already has members. The demo needs an empty one.`,
      );
    }
    await services.transact(({ db }) => markAsDemoSite(db));

    const stage = createDemo(services, clock, large);
    const demo = { ...stage, ...(await seedMembers(stage, password)) };
    for (const seed of SEEDERS) {
      demo.travelTo(demo.today);
      await seed(demo);
    }
    demo.travelTo(demo.today);
    await runDueJobs(services);

    console.log(`The demo is ready in ${config.DATA_DIR}.
Log in as admin@, mentor@, creator@ or member1@ to member${demo.members.length}@example.test
Password: ${password}`);
  } finally {
    await services.close();
  }
}
