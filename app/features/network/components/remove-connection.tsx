import type { ReactElement } from "react";
import { Confirmation } from "~/ui/confirmation";
import { DialogLink, type DialogLinkProps } from "~/ui/dialog";
import { removeConnectionPath } from "../paths";

export interface RemovalProps {
  member: { id: number; name: string };
  returnTo: string;
}

export function removalTitle({ member }: Pick<RemovalProps, "member">): string {
  return `Remove ${member.name} from your connections?`;
}

export function RemovalConfirmation({ member, returnTo }: RemovalProps): ReactElement {
  return (
    <Confirmation
      action={removeConnectionPath(member.id, returnTo)}
      text="You will stop following each other and seeing each other's posts for connections. They are not told."
      confirmLabel="Remove connection"
      cancelHref={returnTo}
    />
  );
}

export function RemovalLink(
  props: RemovalProps & Pick<DialogLinkProps, "label" | "className">,
): ReactElement {
  const { member, returnTo, ...link } = props;
  return (
    <DialogLink
      href={removeConnectionPath(member.id, returnTo)}
      title={removalTitle(props)}
      {...link}
    >
      <RemovalConfirmation member={member} returnTo={returnTo} />
    </DialogLink>
  );
}
