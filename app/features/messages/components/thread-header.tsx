import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { ReportLink } from "~/features/moderation/components/report-link";
import { BlockLink } from "~/features/visibility/components/block-link";
import { Avatar } from "~/ui/avatar";
import { Icon } from "~/ui/icon";
import { Menu } from "~/ui/menu";
import type { Correspondent } from "../events";
import { MESSAGES_PATH } from "../paths";

export function ThreadHeader(props: { other: Correspondent; isTyping: boolean }): ReactElement {
  const { other_user_id: id, other_user_name: name, other_user_profile_pic } = props.other;

  return (
    <div className="flex h-15 shrink-0 items-center gap-3 border-b bg-card px-2 md:pl-4">
      <a href={MESSAGES_PATH} className="icon-button -mr-2 md:hidden" aria-label="Back to messages">
        <Icon name="arrow-left" />
      </a>
      <Avatar name={name} avatarId={other_user_profile_pic} />
      <div className="min-w-0 flex-1">
        <h1 className="truncate text-lg">
          <a href={profilePath(id)} className="hover:underline" dir="auto">
            {name}
          </a>
        </h1>
        {props.isTyping && <p className="text-xs font-medium text-berry">typing…</p>}
      </div>

      <Menu label="Conversation options" button={<Icon name="ellipsis" />}>
        <a href={profilePath(id)} className="menu-item">
          <Icon name="user" className="text-muted" />
          View profile
        </a>
        <ReportLink kind="profile" id={id} />
        <BlockLink member={{ id, name }} returnTo={MESSAGES_PATH} />
      </Menu>
    </div>
  );
}
