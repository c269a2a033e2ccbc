import { useLocation } from "@remix-run/react";
import { lazy, Suspense, type ReactElement } from "react";
import { DialogLink } from "~/ui/dialog";
import { Icon } from "~/ui/icon";
import { reportPath, type ReportKind } from "../paths";

// The form's libraries stay out of the pages that only link to it.
const ReportForm = lazy(() => import("./report-form"));

export function reportTitle(kind: ReportKind): string {
  return `Report this ${kind}`;
}

export interface ReportLinkProps {
  kind: ReportKind;
  id: number;
  className?: string;
}

/** Made for a `Menu`. */
export function ReportLink({ kind, id, className = "menu-item" }: ReportLinkProps): ReactElement {
  const { pathname, search } = useLocation();
  const returnTo = pathname + search;

  return (
    <DialogLink
      href={reportPath(kind, id, returnTo)}
      className={className}
      title={reportTitle(kind)}
      label={
        <>
          <Icon name="flag" className="text-muted" />
          Report
        </>
      }
    >
      <Suspense fallback={<p className="py-8 text-center text-muted">Loading...</p>}>
        <ReportForm kind={kind} id={id} returnTo={returnTo} />
      </Suspense>
    </DialogLink>
  );
}
