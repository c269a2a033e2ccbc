import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { PHOTO_LIMITS } from "~/common/media";
import { ProfileForm } from "~/features/profiles/components/profile-form";
import { findProfile, saveProfile } from "~/features/profiles/index.server";
import { OWN_PROFILE_PATH } from "~/features/profiles/paths";
import { memberAction } from "~/http/action.server";
import { found, memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Edit profile" };

export const loader = memberLoader(async ({ services, viewer }) =>
  found(await findProfile(services.db, viewer.id, viewer.id)),
);

export const action = memberAction(
  (post) =>
    submit(post, saveProfile, () =>
      redirectWithNotice(post, OWN_PROFILE_PATH, "Your profile is saved."),
    ),
  { avatar: { mostFiles: 1, mostBytes: PHOTO_LIMITS.bytes } },
);

export default function EditProfile(): ReactElement {
  return (
    <div className="page">
      <PageHeader title="Edit profile" back={{ href: OWN_PROFILE_PATH, label: "My Profile" }} />
      <ProfileForm profile={useLoaderData<typeof loader>()} />
    </div>
  );
}
