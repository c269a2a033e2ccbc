import type { ReactElement } from "react";
import { admin } from "~/features/accounts/index.server";
import { guardedLoader } from "~/http/loader.server";
import { ADMIN_PAGES } from "~/shell/navigation";
import { SectionLayout } from "~/shell/section-layout";

export const loader = guardedLoader(admin, () => null);

export default function Admin(): ReactElement {
  return <SectionLayout title="Admin" pages={ADMIN_PAGES} />;
}
