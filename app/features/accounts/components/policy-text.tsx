import type { ReactElement, ReactNode } from "react";
import { SNAPSHOT_DAYS } from "~/common/retention";
import { useShell } from "~/ui/shell-context";

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <h2>{title}</h2>
      <ul className="mt-2 flex list-disc flex-col gap-2 pl-5 marker:text-berry">{children}</ul>
    </section>
  );
}

export default function PolicyText(): ReactElement {
  const { siteName, contactEmail, minimumAge } = useShell();
  const support = contactEmail ? (
    <a href={`mailto:${contactEmail}`} className="link">
      {contactEmail}
    </a>
  ) : (
    <a href="/dashboard/feedback" className="link">
      the site’s admins
    </a>
  );

  return (
    <div className="flex flex-col gap-6">
      <Section title="Privacy">
        <li>
          {siteName} keeps the details that you give, such as your name, email address and age; what
          you post, upload, send and book; and usage data, such as the browsers you are logged in
          on.
        </li>
        <li>
          Your photos and videos are used only for what you add them to, and are shown only to the
          audience you choose. Location and camera details are removed from them.
        </li>
        <li>
          Other members never see your email address, unless you type it into a booking for your
          mentor.
        </li>
        <li>Cookies are used only to keep you logged in and to make forms work safely.</li>
        <li>
          You can see and update your details in your profile and settings. To have your account
          deleted, along with its media, write to {support}. Automatic database snapshots are kept
          for {SNAPSHOT_DAYS} days.
        </li>
      </Section>
      <Section title="Child safety">
        <li>{siteName} has zero tolerance for child sexual abuse content.</li>
        <li>You must be {minimumAge} or older. Under-age accounts are removed.</li>
        <li>
          Mentoring, payments, public pages and public posts are for members aged 18 or more.
          Members known to be younger are not recommended to strangers, and get messages only from
          their connections.
        </li>
        <li>
          Report anything unsafe with the Report link beside it, or write to {support}. People, not
          automatic tools, review each report, and aim to do so within 24 hours.
        </li>
      </Section>
    </div>
  );
}
