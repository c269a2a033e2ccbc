import type { ReactElement } from "react";
import { POLICY_TITLE } from "~/features/accounts/components/policy-link";
import PolicyText from "~/features/accounts/components/policy-text";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: POLICY_TITLE };

export default function Policy(): ReactElement {
  return (
    <DialogPage title={POLICY_TITLE} size="default">
      <PolicyText />
    </DialogPage>
  );
}
