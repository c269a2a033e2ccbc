import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatNumber } from "~/common/numbers";
import { admin } from "~/features/accounts/index.server";
import { countMembers } from "~/features/accounts/queries.server";
import { guardedLoader } from "~/http/loader.server";
import { countFailedJobs } from "~/platform/jobs/job.server";
import { sendsMail } from "~/platform/mail/mailer.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Admin" };

export const loader = guardedLoader(admin, async ({ services: { db, config, now } }) => {
  const members = await countMembers(db, now());
  return {
    figures: [
      { label: "Members", value: members.all },
      { label: "Joined this week", value: members.thisWeek },
      { label: "Failed jobs", value: await countFailedJobs(db) },
    ],
    settings: [
      { label: "Address", value: config.APP_URL },
      {
        label: "Mail",
        value: sendsMail(config)
          ? "Sent by SMTP"
          : "Saved as files in the data folder. Set SMTP_URL to send it.",
      },
      {
        label: "Google sign-in",
        value: config.GOOGLE_CLIENT_ID
          ? "On"
          : "Off. Set GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET to offer it.",
      },
      {
        label: "Contact address",
        value: config.CONTACT_EMAIL ?? "None. Set CONTACT_EMAIL to show one in the policy.",
      },
      { label: "Minimum age", value: String(config.MINIMUM_AGE) },
    ],
  };
});

export default function AdminOverview(): ReactElement {
  const { figures, settings } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title="Overview" subtitle="Your community at a glance." />
      <dl className="grid grid-cols-3 gap-3">
        {figures.map(({ label, value }) => (
          <div key={label} className="card flex flex-col justify-between p-3 md:p-5">
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="font-display text-2xl font-semibold tabular-nums md:text-3xl">
              {formatNumber(value)}
            </dd>
          </div>
        ))}
      </dl>
      <section className="card p-5">
        <h2>How this site is set up</h2>
        <dl className="mt-2 divide-y">
          {settings.map(({ label, value }) => (
            <div key={label} className="grid gap-x-4 py-3 md:grid-cols-[10rem_minmax(0,1fr)]">
              <dt className="font-medium">{label}</dt>
              <dd className="text-muted">{value}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}
