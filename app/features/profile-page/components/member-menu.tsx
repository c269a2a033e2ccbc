import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { ReportLink } from "~/features/moderation/components/report-link";
import { RemovalLink } from "~/features/network/components/remove-connection";
import type { Relationship } from "~/features/network/index.server";
import type { Profile } from "~/features/profiles/index.server";
import { publicPagePath } from "~/features/profiles/paths";
import { BlockLink } from "~/features/visibility/components/block-link";
import { blockPath } from "~/features/visibility/paths";
import { ActionButton } from "~/ui/action-button";
import { Icon } from "~/ui/icon";
import { Menu } from "~/ui/menu";

export interface MemberMenuProps {
  profile: Profile;
  relationship: Relationship;
}

export function MemberMenu({ profile, relationship }: MemberMenuProps): ReactElement {
  const { id, name, username, isPublic } = profile;
  const { muted, connection } = relationship;
  const returnTo = profilePath(id);

  return (
    <Menu label={`More about ${name}`} button={<Icon name="ellipsis" />}>
      {isPublic && username && (
        <a href={publicPagePath(username)} className="menu-item">
          <Icon name="globe" className="text-muted" />
          Public page
        </a>
      )}
      <ActionButton
        action={blockPath(id)}
        fields={{ intent: muted ? "unmute" : "mute", returnTo }}
        className="menu-item"
      >
        <Icon name={muted ? "bell" : "bell-off"} className="text-muted" />
        {muted ? "Unmute" : "Mute"}
      </ActionButton>
      {connection === "connected" && (
        <RemovalLink
          member={profile}
          returnTo={returnTo}
          className="menu-item"
          label={
            <>
              <Icon name="x" className="text-muted" />
              Remove connection
            </>
          }
        />
      )}
      <ReportLink kind="profile" id={id} />
      <BlockLink member={profile} />
    </Menu>
  );
}
