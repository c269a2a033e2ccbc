import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { isKnownMinor } from "~/features/accounts/index.server";
import { PublicPageSetting } from "~/features/profiles/components/public-page-setting";
import { closePublicPage, findProfile, openPublicPage } from "~/features/profiles/index.server";
import { HiddenMembers } from "~/features/visibility/components/hidden-members";
import { hiddenMembers } from "~/features/visibility/index.server";
import { PRIVACY_PATH } from "~/features/visibility/paths";
import { byIntent, memberAction } from "~/http/action.server";
import { found, memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Privacy" };

export const loader = memberLoader(async ({ services, viewer, url }) => ({
  blocked: await hiddenMembers(services.db, viewer.id, "blocked", url),
  muted: await hiddenMembers(services.db, viewer.id, "muted", url),
  publicPage: {
    isPublic: found(await findProfile(services.db, viewer.id, viewer.id)).isPublic,
    ageIsKnown: viewer.adultAt !== null,
    isMinor: isKnownMinor(viewer, services.now()),
    siteUrl: services.config.APP_URL,
  },
}));

export const action = memberAction(
  byIntent({
    "open-public-page": (post) =>
      press(post, openPublicPage, () =>
        redirectWithNotice(post, PRIVACY_PATH, "Your public page is on."),
      ),
    "close-public-page": (post) =>
      press(post, closePublicPage, () =>
        redirectWithNotice(post, PRIVACY_PATH, "Your public page is off."),
      ),
  }),
);

export default function Privacy(): ReactElement {
  const { publicPage, blocked, muted } = useLoaderData<typeof loader>();

  return (
    <>
      <PageHeader title="Privacy" />
      <PublicPageSetting {...publicPage} />
      <HiddenMembers how="blocked" page={blocked} />
      <HiddenMembers how="muted" page={muted} />
    </>
  );
}
