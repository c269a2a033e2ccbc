import { json } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { HubList } from "~/features/network/components/hub-list";
import { HubTabs } from "~/features/network/components/hub-tabs";
import {
  acceptRequest,
  cancelRequest,
  followMember,
  loadHub,
  rejectRequest,
  requestConnection,
  unfollowMember,
} from "~/features/network/index.server";
import { CONNECT_PATH } from "~/features/network/paths";
import { byIntent, memberAction, type FormPost } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { backPath, redirectWithNotice, wantsPage } from "~/http/responses.server";
import { press } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";
import { PageHeader } from "~/ui/page-header";

export const handle: PageHandle = { title: "Connect" };

export const loader = memberLoader(({ services, viewer, url }) =>
  loadHub(services, viewer.id, url.searchParams),
);

function say(post: FormPost, message: string): Response | Promise<Response> {
  return wantsPage(post)
    ? redirectWithNotice(post, backPath(post, CONNECT_PATH), message)
    : json({ message });
}

const nowConnected = (name: string): string => `You and ${name} are now connected.`;

export const action = memberAction(
  byIntent({
    connect: (post) =>
      press(post, requestConnection, ({ name, connected }) =>
        say(post, connected ? nowConnected(name) : `Request sent to ${name}.`),
      ),
    accept: (post) => press(post, acceptRequest, ({ name }) => say(post, nowConnected(name))),
    reject: (post) => press(post, rejectRequest, () => say(post, "Request rejected.")),
    cancel: (post) => press(post, cancelRequest, () => say(post, "Request cancelled.")),
    follow: (post) => press(post, followMember, ({ name }) => say(post, `You now follow ${name}.`)),
    unfollow: (post) => press(post, unfollowMember, () => say(post, "Unfollowed.")),
  }),
);

export default function Connect(): ReactElement {
  const hub = useLoaderData<typeof loader>();

  return (
    <div className="page-wide gap-4">
      <PageHeader title="Connect" subtitle="Find creators to learn from and work with." />
      <HubTabs hub={hub} />
      <HubList key={hub.tab} hub={hub} />
    </div>
  );
}
