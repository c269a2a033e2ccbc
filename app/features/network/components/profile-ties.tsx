import type { ReactElement } from "react";
import { plural } from "~/common/numbers";
import type { ConnectionState, Relationship } from "../relationship.server";
import { FollowButton, isFollowing } from "./follow-button";
import { PendingMenu } from "./pending-menu";
import { TieFailure, TieForm } from "./tie-form";
import { useLiveTies } from "./use-live-ties";
import { useTieChanges, type TieIntent } from "./use-tie-changes";

export interface ProfileTiesProps {
  member: { id: number; name: string };
  relationship: Relationship;
  /** False where the page has another main button. */
  leads: boolean;
}

const LEADS_TO: Partial<Record<TieIntent, ConnectionState>> = {
  connect: "sent",
  accept: "connected",
  reject: "none",
  cancel: "none",
};

/** Connect, Follow and Message, for another member's profile. */
export function ProfileTies({ member, relationship, leads }: ProfileTiesProps): ReactElement {
  const { id, name } = member;
  const { ahead, failure, onSubmit } = useTieChanges(relationship);
  useLiveTies(id);

  const connection =
    ahead.map(({ intent }) => LEADS_TO[intent]).findLast(Boolean) ?? relationship.connection;
  const main = leads ? "button button-primary px-3" : "button button-soft px-3";
  const facts = [
    connection === "connected" && "Connected",
    connection === "received" && "Wants to connect with you",
    relationship.followsYou && "Follows you",
    relationship.mutualConnections > 0 &&
      plural(relationship.mutualConnections, "mutual connection"),
    relationship.muted && "Muted",
  ].filter(Boolean);

  return (
    <>
      {facts.length > 0 && (
        <p className="text-sm font-medium text-saffron-ink">{facts.join(" · ")}</p>
      )}
      <TieFailure message={failure} />
      <TieForm
        memberId={id}
        className="flex flex-wrap gap-2 *:grow *:basis-[30%] sm:*:grow-0 sm:*:basis-32"
        onSubmit={(event) => {
          onSubmit(event);
          keepFocusIn(event.currentTarget);
        }}
      >
        {connection === "none" && (
          <button name="intent" value="connect" className={main}>
            Connect
          </button>
        )}
        {connection === "sent" && <PendingMenu className="button w-full px-3" />}
        {connection === "received" && (
          <>
            <button name="intent" value="accept" className={`${main} max-sm:basis-[45%]!`}>
              Accept
            </button>
            <button name="intent" value="reject" className="button max-sm:basis-[45%]!">
              Reject
            </button>
          </>
        )}
        <FollowButton
          name={name}
          following={isFollowing(id, relationship.following, ahead)}
          className="button px-3"
        />
        <a
          href={`/dashboard/message/${id}`}
          className={connection === "connected" ? main : "button px-3"}
        >
          Message
        </a>
      </TieForm>
    </>
  );
}

/** A connection button is replaced once pressed, so whatever takes its place takes the focus. */
function keepFocusIn(form: HTMLFormElement): void {
  requestAnimationFrame(() => {
    if (form.contains(document.activeElement)) return;
    form.querySelector<HTMLElement>("summary, button")?.focus();
  });
}
