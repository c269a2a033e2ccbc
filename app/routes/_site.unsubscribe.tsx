import type { ActionFunctionArgs } from "@remix-run/node";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { UnsubscribeCard } from "~/features/notifications/components/unsubscribe-card";
import { digestPace } from "~/features/notifications/digest/pace.server";
import {
  BROKEN_LINK,
  memberOfToken,
  unsubscribeFromDigest,
} from "~/features/notifications/digest/unsubscribe.server";
import { publicLoader } from "~/http/loader.server";
import { problem, refusalResponse } from "~/http/responses.server";
import { admit } from "~/http/visit.server";
import { anyone, attempt } from "~/platform/operation.server";
import { isRefusal } from "~/platform/refusal.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle = { title: "Unsubscribe" };

const tokenIn = (url: URL): string => url.searchParams.get("token") ?? "";

// Reading changes nothing, because mail scanners follow links.
export const loader = publicLoader(async ({ services, url }) => {
  const memberId = memberOfToken(services.config, tokenIn(url));
  if (!memberId) throw problem(400, BROKEN_LINK);
  return { isUnsubscribed: (await digestPace(services.db, memberId)) === "never" };
});

/** Mail providers post here with no cookie or CSRF token, and must get no redirect (RFC 8058). */
export async function action(args: ActionFunctionArgs): Promise<{ isUnsubscribed: true }> {
  const visit = await admit(args, anyone);
  const outcome = await attempt(unsubscribeFromDigest, visit, { token: tokenIn(visit.url) });
  if (isRefusal(outcome)) throw refusalResponse(visit, outcome);
  return { isUnsubscribed: true };
}

export default function Unsubscribe(): ReactElement {
  const loaded = useLoaderData<typeof loader>();
  return <UnsubscribeCard {...(useActionData<typeof action>() ?? loaded)} />;
}
