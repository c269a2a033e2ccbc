import escapeHtml from "escape-html";

export interface Mail {
  to: string;
  subject: string;
  /** Plain text. It is escaped for the HTML part. */
  paragraphs: string[];
  action?: MailLink;
  footer?: MailLink;
  headers?: Record<string, string>;
  calendar?: { method: "REQUEST" | "CANCEL"; content: string };
}

export interface MailLink {
  label: string;
  /** A path on this site, or a whole address. */
  url: string;
}

export function renderMail(
  mail: Mail,
  site: { SITE_NAME: string; APP_URL: string },
): { text: string; html: string } {
  const absolute = (link: MailLink): string => new URL(link.url, site.APP_URL).href;
  const anchor = (link: MailLink | undefined, style: string): string =>
    link
      ? `<p style="margin:24px 0 0"><a href="${escapeHtml(absolute(link))}" style="${style}">${escapeHtml(link.label)}</a></p>`
      : "";

  const links = [mail.action, mail.footer].flatMap((link) =>
    link ? `${link.label}: ${absolute(link)}` : [],
  );
  const paragraphs = mail.paragraphs.map(
    (paragraph) => `<p dir="auto">${escapeHtml(paragraph).replaceAll("\n", "<br>")}</p>`,
  );

  return {
    text: [...mail.paragraphs, ...links, site.SITE_NAME].join("\n\n"),
    html: `<!doctype html><html lang="en"><body style="margin:0;padding:24px;background:#faf6f1;color:#1f1a1c;font:16px/1.5 system-ui,sans-serif">
<div style="max-width:520px;margin:auto;padding:28px;background:#fff;border-radius:14px">
<p style="margin-top:0;color:#a3154f;font-size:22px;font-weight:700">${escapeHtml(site.SITE_NAME)}</p>
${paragraphs.join("\n")}
${anchor(mail.action, "display:inline-block;padding:12px 22px;border-radius:999px;background:#a3154f;color:#fff;font-weight:600;text-decoration:none")}
${anchor(mail.footer, "color:#675d61;font-size:13px")}
</div></body></html>`,
  };
}
