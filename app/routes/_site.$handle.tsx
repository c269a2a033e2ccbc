import type { MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { openGraphTags } from "~/common/link-preview";
import { LINK_PREVIEW, mediaPath } from "~/common/media";
import { profilePath, withQuery } from "~/common/paths";
import { excerpt } from "~/common/text";
import { ProfilePage } from "~/features/profile-page/components/profile-page";
import { loadProfilePage, type ProfilePageData } from "~/features/profile-page/index.server";
import { findPublicProfile } from "~/features/profiles/index.server";
import { publicPagePath } from "~/features/profiles/paths";
import { ANY_VISITOR } from "~/features/visibility/index.server";
import { found, publicLoader } from "~/http/loader.server";
import type { PageHandle } from "~/ui/document-title";
import { ShellContext, useShell } from "~/ui/shell-context";

const titleOf = ({ profile }: ProfilePageData): string => `${profile.name} (@${profile.username})`;

export const handle: PageHandle<ProfilePageData> = { title: titleOf };

// A route cannot match part of a segment, so this one checks for the @ itself.
export const loader = publicLoader(async (visit) => {
  const { services, viewer, params } = visit;
  const username = found(/^@(.+)/.exec(params.handle ?? "")?.[1]);
  const profile = found(await findPublicProfile(services, viewer?.id ?? ANY_VISITOR, username));

  return {
    ...(await loadProfilePage(visit, profile, ANY_VISITOR)),
    site: { name: services.config.SITE_NAME, origin: services.config.APP_URL },
  };
});

export const meta: MetaFunction<typeof loader> = ({ data }) => {
  if (!data) return [];
  const { profile, site } = data;
  const { name, username, avatarId, bio } = profile;

  return openGraphTags(site, {
    type: "profile",
    path: publicPagePath(username ?? ""),
    title: titleOf(data),
    description: excerpt(bio, 200) || `Content creator on ${site.name}`,
    image: avatarId ? { path: mediaPath(avatarId, LINK_PREVIEW.file), alt: name } : undefined,
  });
};

export default function PublicPage(): ReactElement {
  const data = useLoaderData<typeof loader>();
  const shell = useShell();
  const returnTo = profilePath(data.profile.id);

  return (
    // Everyone gets the visitor's page, which holds nothing of their own to act on.
    <ShellContext.Provider value={{ ...shell, viewer: null }}>
      <ProfilePage data={data} withoutPosts={{ children: "Their public posts will appear here." }}>
        <a
          href={shell.viewer ? returnTo : withQuery("/auth/signup", { returnTo })}
          className={`button sm:self-start ${data.offer ? "button-soft" : "button-primary"}`}
        >
          {shell.viewer ? "Open the full profile" : `Join ${shell.siteName} to connect`}
        </a>
      </ProfilePage>
    </ShellContext.Provider>
  );
}
