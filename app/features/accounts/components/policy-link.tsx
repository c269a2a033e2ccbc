import { lazy, Suspense, type ReactElement, type ReactNode } from "react";
import { DialogLink } from "~/ui/dialog";

export const POLICY_TITLE = "Privacy & Safety Policies";

const PolicyText = lazy(() => import("./policy-text"));

export function PolicyLink({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactElement {
  return (
    <DialogLink
      href="/policy"
      className={className}
      label={children}
      title={POLICY_TITLE}
      size="default"
    >
      <Suspense fallback={<p className="text-muted">Loading...</p>}>
        <PolicyText />
      </Suspense>
    </DialogLink>
  );
}
