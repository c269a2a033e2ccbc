import { useNavigation } from "@remix-run/react";
import type { ComponentType, ReactElement } from "react";
import type { ConfigurationPage } from "../../configuration-page.server";
import { CONFIGURATION_PATH, editSectionPath, SECTIONS, type SectionName } from "../../paths";
import { useKeptFocus } from "../use-kept-focus";
import { AvailabilityEditor } from "./availability-editor";
import { ConfirmationForm } from "./confirmation-form";
import { PermissionsForm } from "./permissions-form";
import { QuestionsForm } from "./questions-form";
import { ServiceForm } from "./service-form";
import { StatusCard } from "./status-card";
import {
  AvailabilitySummary,
  ConfirmationSummary,
  PermissionsSummary,
  QuestionsSummary,
  ServiceSummary,
  WindowSummary,
} from "./summaries";
import { WindowForm } from "./window-form";

type View = ComponentType<ConfigurationPage>;

const VIEWS: Record<SectionName, [summary: View, editor: View]> = {
  service: [ServiceSummary, ServiceForm],
  availability: [AvailabilitySummary, AvailabilityEditor],
  window: [WindowSummary, WindowForm],
  form: [QuestionsSummary, QuestionsForm],
  guests: [PermissionsSummary, PermissionsForm],
  confirmation: [ConfirmationSummary, ConfirmationForm],
};

export function ConfigurationSections({ page }: { page: ConfigurationPage }): ReactElement {
  const { location, formData } = useNavigation();
  const loading = !formData && location?.pathname === CONFIGURATION_PATH && location.hash.slice(1);

  return (
    <>
      <StatusCard {...page} />
      {(Object.keys(SECTIONS) as SectionName[]).map((name) => (
        <Section key={name} name={name} page={page} isLoading={loading === anchorOf(name)} />
      ))}
    </>
  );
}

const anchorOf = (name: SectionName): string => `${name}-section`;

function Section(props: {
  name: SectionName;
  page: ConfigurationPage;
  isLoading: boolean;
}): ReactElement {
  const { name, page, isLoading } = props;
  const isEditing = page.editing === name;
  const heading = useKeptFocus<HTMLHeadingElement>(isEditing);
  const Body = VIEWS[name][isEditing ? 1 : 0];
  const verb = isEditing ? "Cancel" : "Edit";

  return (
    <section
      id={anchorOf(name)}
      className={`card flex flex-col gap-3 p-4 md:p-5 ${isEditing ? "border-edge" : ""}`}
    >
      <div className="flex items-center justify-between gap-3">
        <h2 ref={heading} tabIndex={-1} className="outline-none">
          {SECTIONS[name]}
        </h2>
        <a
          href={`${isEditing ? CONFIGURATION_PATH : editSectionPath(name)}#${anchorOf(name)}`}
          aria-label={`${verb} ${SECTIONS[name]}`}
          className="button button-small shrink-0"
        >
          {verb}
        </a>
      </div>
      {isLoading && <p className="text-sm text-muted">Loading configuration...</p>}
      <Body {...page} />
    </section>
  );
}
