import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ProfileTies } from "~/features/network/components/profile-ties";
import { relationshipWith } from "~/features/network/index.server";
import { MemberMenu } from "~/features/profile-page/components/member-menu";
import { ProfilePage } from "~/features/profile-page/components/profile-page";
import { loadProfilePage, type ProfilePageData } from "~/features/profile-page/index.server";
import { findProfile } from "~/features/profiles/index.server";
import { OWN_PROFILE_PATH } from "~/features/profiles/paths";
import { ANY_MEMBER, findOtherMember } from "~/features/visibility/index.server";
import { idParam, memberLoader } from "~/http/loader.server";
import { notFound } from "~/http/responses.server";
import { isRefusal } from "~/platform/refusal.server";
import type { PageHandle } from "~/ui/document-title";
import { Callout } from "~/ui/notice";

export const handle: PageHandle<ProfilePageData> = { title: ({ profile }) => profile.name };

export const loader = memberLoader(async (visit) => {
  const { services, viewer } = visit;
  const memberId = idParam(visit, "memberId", "Invalid user id for profile fetch");

  const profile = await findProfile(services.db, viewer.id, memberId);
  if (!profile) {
    const blocked = await findOtherMember(services.db, viewer.id, memberId, {
      evenIfBlocked: true,
    });
    if (isRefusal(blocked)) throw notFound();
    throw notFound(
      `You have blocked ${blocked.name}. You can undo that in Settings, under Privacy.`,
    );
  }

  const isOwn = memberId === viewer.id;
  return {
    ...(await loadProfilePage(visit, profile, isOwn ? ANY_MEMBER : viewer.id)),
    relationship: isOwn ? null : await relationshipWith(services.db, viewer.id, memberId),
  };
});

export default function ViewProfile(): ReactElement {
  const data = useLoaderData<typeof loader>();
  const { profile, relationship, offer } = data;

  if (!relationship) {
    const banner = (
      <Callout>
        This is how members who are not your connections see you.{" "}
        <a href={OWN_PROFILE_PATH} className="font-semibold underline">
          Back to My Profile
        </a>
      </Callout>
    );
    const withoutPosts = { children: "Posts that you share with all members appear here." };
    return <ProfilePage data={data} banner={banner} withoutPosts={withoutPosts} preview />;
  }

  return (
    <ProfilePage
      key={profile.id}
      data={data}
      menu={<MemberMenu profile={profile} relationship={relationship} />}
      withoutPosts={{
        children: relationship.following
          ? "When they post, it appears here and in your feed."
          : "Follow them to get their posts in your feed.",
      }}
    >
      <ProfileTies member={profile} relationship={relationship} leads={!offer} />
    </ProfilePage>
  );
}
