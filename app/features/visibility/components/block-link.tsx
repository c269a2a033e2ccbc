import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { Confirmation } from "~/ui/confirmation";
import { DialogLink } from "~/ui/dialog";
import { Icon } from "~/ui/icon";
import { blockPath } from "../paths";

export interface BlockProps {
  member: { id: number; name: string };
  /** Where to go once they are blocked. It must not be a page that the block hides. */
  returnTo?: string;
}

export function blockTitle({ name }: BlockProps["member"]): string {
  return `Block ${name}?`;
}

export function BlockConfirmation({ member, returnTo }: BlockProps): ReactElement {
  return (
    <Confirmation
      action={blockPath(member.id, returnTo)}
      fields={{ intent: "block" }}
      text="You will no longer see each other's profiles, posts or messages. Your connection and follows end, and upcoming sessions between you are cancelled. You can unblock them in Settings, under Privacy."
      confirmLabel="Block"
      cancelHref={profilePath(member.id)}
    />
  );
}

/** For a `Menu`. */
export function BlockLink(props: BlockProps): ReactElement {
  return (
    <DialogLink
      href={blockPath(props.member.id, props.returnTo)}
      className="menu-item text-bad"
      title={blockTitle(props.member)}
      label={
        <>
          <Icon name="ban" />
          Block
        </>
      }
    >
      <BlockConfirmation {...props} />
    </DialogLink>
  );
}
