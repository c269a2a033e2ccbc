import type { ReactElement } from "react";
import {
  LOG_OUT_TITLE,
  LogOutConfirmation,
} from "~/features/accounts/components/log-out-confirmation";
import { PolicyLink } from "~/features/accounts/components/policy-link";
import { Avatar } from "~/ui/avatar";
import { DialogLink } from "~/ui/dialog";
import { Icon } from "~/ui/icon";
import type { IconName } from "~/ui/icon-names";
import { Menu } from "~/ui/menu";
import { useViewer } from "~/ui/shell-context";

function item(icon: IconName, text: string): ReactElement {
  return (
    <>
      <Icon name={icon} className="text-muted" />
      {text}
    </>
  );
}

export function AvatarMenu(): ReactElement {
  const viewer = useViewer();

  return (
    <Menu
      label="Account menu"
      button={<Avatar name={viewer.name} avatarId={viewer.avatarId} size="sm" />}
    >
      <p className="mb-1 truncate border-b px-3 pt-2 pb-3 font-semibold" dir="auto">
        {viewer.name}
      </p>
      <a href="/dashboard/profile" className="menu-item">
        {item("user", "My Profile")}
      </a>
      <a href="/dashboard/profile/account" className="menu-item">
        {item("settings", "Settings")}
      </a>
      <a href="/dashboard/feedback" className="menu-item">
        {item("message-square-text", "Feedback")}
      </a>
      {viewer.isAdmin && (
        <a href="/dashboard/admin" className="menu-item">
          {item("sliders-horizontal", "Admin")}
        </a>
      )}
      <PolicyLink className="menu-item">{item("shield-check", "Privacy Policy")}</PolicyLink>
      <DialogLink
        href="/auth/logout"
        className="menu-item"
        label={item("log-out", "Logout")}
        title={LOG_OUT_TITLE}
      >
        <LogOutConfirmation />
      </DialogLink>
    </Menu>
  );
}
