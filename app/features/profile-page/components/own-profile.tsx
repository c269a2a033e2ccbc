import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { CREATE_PATH, DRAFTS_PATH, SAVED_PATH } from "~/features/posts/paths";
import type { Profile } from "~/features/profiles/index.server";
import { EDIT_PROFILE_PATH, publicPagePath } from "~/features/profiles/paths";
import { PRIVACY_PATH } from "~/features/visibility/paths";
import { Icon } from "~/ui/icon";
import type { IconName } from "~/ui/icon-names";
import { Menu } from "~/ui/menu";
import type { ProfilePageData } from "../index.server";
import { ProfilePage } from "./profile-page";

export function OwnProfile({ data }: { data: ProfilePageData }): ReactElement {
  const { profile } = data;
  const missing = [
    !profile.avatarId && "a picture",
    !profile.bio && "a bio",
    profile.categories.length === 0 && "your categories",
    !profile.city && "your city",
  ].filter(Boolean);

  return (
    <ProfilePage
      data={data}
      menu={<OwnMenu profile={profile} />}
      withoutPosts={{
        children: "Share a photo, a video or a thought, and it appears here.",
        action: { href: CREATE_PATH, label: "Create a post" },
      }}
    >
      {missing.length > 0 && (
        <p className="text-sm font-medium text-saffron-ink">
          Add {missing.slice(0, 2).join(" and ")} to help the right people find you.
        </p>
      )}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <a href={EDIT_PROFILE_PATH} className="button button-primary">
          Edit profile
        </a>
        <a href={profilePath(profile.id)} className="button">
          See it as others do
        </a>
      </div>
    </ProfilePage>
  );
}

function OwnMenu({ profile: { isPublic, username } }: { profile: Profile }): ReactElement {
  const links: [href: string, icon: IconName, label: string][] = [
    [SAVED_PATH, "bookmark", "Saved posts"],
    [DRAFTS_PATH, "pencil", "Drafts"],
    isPublic && username
      ? [publicPagePath(username), "globe", "Public page"]
      : [PRIVACY_PATH, "globe", "Make a public page"],
    ["/dashboard/profile/account", "settings", "Settings"],
  ];

  return (
    <Menu label="Saved posts, drafts and more" button={<Icon name="ellipsis" />}>
      {links.map(([href, icon, label]) => (
        <a key={href} href={href} className="menu-item">
          <Icon name={icon} className="text-muted" />
          {label}
        </a>
      ))}
    </Menu>
  );
}
