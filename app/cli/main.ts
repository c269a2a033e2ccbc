import { existsSync } from "node:fs";
import { Command } from "commander";
import { NewerDatabaseError } from "~db/migrate";
import { OperatorError, readConfig } from "~/platform/config.server";

if (existsSync(".env")) process.loadEnvFile();

const program = new Command("sabo").description("A self-hosted community for content creators.");

program
  .command("start")
  .description("serve the site")
  .action(async () => {
    const config = readConfig(process.env);
    const { start } = await import("./start.server");
    await start(config);
  });

program
  .command("demo")
  .description("fill an empty DATA_DIR with content marked as a demo")
  .option("--large", "5,000 members and their activity, for benchmarks")
  .option("--password <password>", "the password of every account (default: random)")
  .action(async (options: { large?: boolean; password?: string }) => {
    const config = readConfig(process.env);
    const { fillDemo } = await import("~/demo/fill-demo.server");
    await fillDemo(config, options);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError || error instanceof NewerDatabaseError)) throw error;
  console.error(error.message);
  process.exit(1);
}
