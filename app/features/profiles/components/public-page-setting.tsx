import type { ReactElement } from "react";
import { withQuery } from "~/common/paths";
import { PRIVACY_PATH } from "~/features/visibility/paths";
import { ActionButton } from "~/ui/action-button";
import { useViewer } from "~/ui/shell-context";
import { EDIT_PROFILE_PATH, publicPagePath } from "../paths";

export interface PublicPageSettingProps {
  isPublic: boolean;
  ageIsKnown: boolean;
  isMinor: boolean;
  siteUrl: string;
}

export function PublicPageSetting(props: PublicPageSettingProps): ReactElement {
  return (
    <section className="card flex flex-col items-start gap-3 p-4 md:p-6">
      <div className="flex items-center gap-3">
        <h2>Public page</h2>
        <span className={props.isPublic ? "badge bg-good-soft text-good" : "badge"}>
          {props.isPublic ? "On" : "Off"}
        </span>
      </div>
      <p className="text-muted">
        A page to share with brands and followers. Anyone, search engines included, can see your
        name, picture, bio, city, languages, categories, social accounts, follower counts and public
        posts on it.
      </p>
      <Switch {...props} />
    </section>
  );
}

function Switch({ isPublic, ageIsKnown, isMinor, siteUrl }: PublicPageSettingProps): ReactElement {
  const { username } = useViewer();

  if (isMinor) return <p>A public page is for members aged 18 or more.</p>;
  if (!ageIsKnown) {
    return (
      <a href={withQuery("/dashboard/age", { returnTo: PRIVACY_PATH })} className="button">
        Enter your age to turn it on
      </a>
    );
  }
  if (!username) {
    return (
      <a href={EDIT_PROFILE_PATH} className="button">
        Choose a username to turn it on
      </a>
    );
  }

  const path = publicPagePath(username);
  return (
    <>
      {isPublic && (
        <a href={path} className="link wrap-anywhere">
          {new URL(siteUrl).host + path}
        </a>
      )}
      <ActionButton fields={{ intent: isPublic ? "close-public-page" : "open-public-page" }}>
        {isPublic ? "Turn off public page" : "Turn on public page"}
      </ActionButton>
    </>
  );
}
