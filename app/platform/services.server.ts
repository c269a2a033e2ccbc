import { EventEmitter } from "node:events";
import { join } from "node:path";
import { pino, type Logger } from "pino";
import type { Database, Db } from "~db/database";
import { migrate } from "~db/migrate";
import { openSqlite, type SqliteOptions } from "~db/sqlite";
import type { Config } from "./config.server";
import { dataPath, prepareDataFolder } from "./data-folder.server";
import type { Feature, MediaRule } from "./feature.server";
import { removeStaleFiles, takeSnapshot } from "./housekeeping.server";
import type { Job } from "./jobs/job.server";
import { createMailer, deliverMail, type Mailer } from "./mail/mailer.server";
import { removeMediaFiles } from "./media/library.server";
import { expireUploads, removeUploadFiles } from "./media/resumable-uploads.server";
import { normaliseVideo } from "./media/video-job.server";
import { createOutbound, type Outbound, type OutboundPolicy } from "./outbound.server";
import { createRateLimits, type RateLimits } from "./rate-limits.server";
import { createDiskStorage, type Storage } from "./storage.server";
import { createTransact, type Bus, type Transact } from "./transaction.server";

/** Everything that exists once for the process. */
export interface Services {
  config: Config;
  /** For reading. Writes go through `transact`. */
  db: Db;
  database: Database;
  transact: Transact;
  now(): number;
  log: Logger;
  bus: Bus;
  limits: RateLimits;
  mailer: Mailer;
  storage: Storage;
  outbound: Outbound;
  jobs: Job<never>[];
  mediaRules: Record<string, MediaRule>;
  close(): Promise<void>;
}

/** What tests and the demo replace. No setting reaches these. */
export interface Overrides extends OutboundPolicy, SqliteOptions {
  now?: () => number;
}

const PLATFORM: Feature = {
  jobs: [
    deliverMail,
    removeMediaFiles,
    removeStaleFiles,
    normaliseVideo,
    expireUploads,
    removeUploadFiles,
  ],
};

export async function openServices(
  config: Config,
  productFeatures: Feature[],
  overrides: Overrides = {},
): Promise<Services> {
  const features = [PLATFORM, ...productFeatures];
  const now = overrides.now ?? Date.now;

  prepareDataFolder(config);
  const database = openSqlite(join(config.DATA_DIR, "sabo.db"), overrides);
  await migrate(database, () => takeSnapshot(config, database, now()));

  const bus: Bus = new EventEmitter();
  const reactions = features.flatMap((feature) => feature.reactions ?? []);
  const outbound = createOutbound(overrides);

  return {
    config,
    db: database.reader,
    database,
    transact: createTransact({ database, config, bus, now, reactions }),
    now,
    log: createLog(config),
    bus,
    limits: createRateLimits(config.RATE_LIMIT_SCALE),
    mailer: createMailer(config),
    storage: createDiskStorage(dataPath(config, "media")),
    outbound,
    jobs: features.flatMap((feature) => feature.jobs ?? []),
    mediaRules: Object.assign({}, ...features.map((feature) => feature.mediaRules)),
    async close() {
      await outbound.close();
      await database.close();
    },
  };
}

/** Errors are logged by message and stack alone: their other fields can hold credentials. */
function createLog(config: Config): Logger {
  return pino({
    level: config.LOG_LEVEL,
    base: undefined,
    serializers: { err: (error: Error) => ({ message: error.message, stack: error.stack }) },
    redact: [
      "password",
      "token",
      "secret",
      "cookie",
      "*.password",
      "*.token",
      "*.secret",
      "*.cookie",
    ],
  });
}
