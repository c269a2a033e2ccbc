import { resolve } from "node:path";
import { z } from "zod";

const wholeNumber = (least: number, most: number): z.ZodNumber => {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ message }).int(message).min(least, message).max(most, message);
};

const address = (protocols: string[], example: string): z.ZodEffects<z.ZodString> =>
  z
    .string()
    .refine(
      (value) => URL.canParse(value) && protocols.includes(new URL(value).protocol),
      `must be an address like ${example}`,
    );

const settings = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  APP_URL: address(["http:", "https:"], "https://community.example.com")
    .refine((value) => /^[^/]*\/\/[^/?#]+\/?$/.test(value), "must not have a path")
    .optional(),
  DATA_DIR: z.string().default("./data"),
  TRUST_PROXY: wholeNumber(0, 10).default(0),
  SITE_NAME: z.string().max(40, "can have at most 40 characters").default("Sabo"),
  CONTACT_EMAIL: z.string().email("must be an email address").optional(),
  MINIMUM_AGE: wholeNumber(13, 99).default(13),
  SMTP_URL: address(["smtp:", "smtps:"], "smtps://user:password@mail.example.com").optional(),
  MAIL_FROM: z.string().email("must be an email address").optional(),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().optional(),
  JITSI_URL: address(["https:"], "https://meet.example.com").default("https://meet.jit.si"),
  TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC[0-9a-f]{32}$/i, "must be AC and 32 hexadecimal digits")
    .optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
  TWILIO_FROM: z.string().optional(),
  DATABASE_URL: z.undefined({ message: "is not supported: Sabo keeps SQLite in DATA_DIR" }),
  RATE_LIMIT_SCALE: z.coerce
    .number({ message: "must be a number above 0" })
    .positive("must be a number above 0")
    .default(1),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], {
      message: "must be debug, info, warn, error or silent",
    })
    .default("info"),
});

type Settings = z.output<typeof settings>;

/** Settings that only work together. */
const SETS: (keyof Settings)[][] = [
  ["GOOGLE_CLIENT_ID", "GOOGLE_CLIENT_SECRET"],
  ["TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_FROM"],
];

export type Config = Omit<Settings, "APP_URL"> & { APP_URL: string };

/** Something the operator must put right. It is shown as a message, without a stack. */
export class OperatorError extends Error {}

export function readConfig(environment: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(
    Object.keys(settings.shape).map((name) => [name, environment[name]?.trim() || undefined]),
  );
  const parsed = settings.safeParse(given);

  const problems = [
    ...(parsed.error?.issues.map((issue) => `${issue.path[0]} ${issue.message}`) ?? []),
    ...SETS.flatMap((names) => {
      const present = names.find((name) => given[name]);
      const missing = present ? names.filter((name) => !given[name]) : [];
      return missing.map((name) => `${name} is needed when ${present} is set`);
    }),
  ];
  if (!parsed.success || problems.length > 0) {
    throw new OperatorError(`Wrong settings:\n${problems.map((line) => `  ${line}`).join("\n")}`);
  }

  const { APP_URL, DATA_DIR, PORT } = parsed.data;
  return {
    ...parsed.data,
    DATA_DIR: resolve(DATA_DIR),
    APP_URL: new URL(APP_URL ?? `http://localhost:${PORT}`).origin,
  };
}
