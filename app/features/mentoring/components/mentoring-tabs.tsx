import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { Tabs } from "~/ui/tabs";
import { ABOUT_EDITOR_PATH, CONFIGURATION_PATH, DIRECTORY_PATH, MY_SESSION_PATH } from "../paths";

const PAGES = [
  { href: MY_SESSION_PATH, label: "My Session" },
  { href: DIRECTORY_PATH, label: "Seek Guidance" },
  { href: CONFIGURATION_PATH, label: "Provide Guidance" },
  { href: ABOUT_EDITOR_PATH, label: "About" },
];

export function MentoringTabs(): ReactElement {
  const { pathname } = useLocation();
  const tabs = PAGES.map((page) => ({ ...page, current: pathname.startsWith(page.href) }));
  return (
    <div className="mentoring-tabs">
      <Tabs label="Mentoring" tabs={tabs} />
    </div>
  );
}
