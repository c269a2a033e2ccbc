import type { ReactElement } from "react";
import { SETTINGS_PAGES } from "~/shell/navigation";
import { SectionLayout } from "~/shell/section-layout";

export default function Settings(): ReactElement {
  return <SectionLayout title="Settings" pages={SETTINGS_PAGES} />;
}
