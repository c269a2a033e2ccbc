import type { ReactElement } from "react";
import { Confirmation } from "~/ui/confirmation";
import type { GuideSummary } from "../guide";
import { deleteGuidePath, editGuidePath } from "../paths";

export const DELETE_GUIDE_TITLE = "Delete this guide?";

export function DeleteGuide({ id, title }: Pick<GuideSummary, "id" | "title">): ReactElement {
  return (
    <Confirmation
      action={deleteGuidePath(id)}
      text={`“${title}” will be gone for everyone. This action cannot be undone.`}
      confirmLabel="Delete"
      cancelHref={editGuidePath(id)}
    />
  );
}
