import type { ReactElement } from "react";
import { profilePath } from "~/common/paths";
import { audienceText } from "~/features/profiles/components/audience-text";
import { Avatar } from "~/ui/avatar";
import type { ListedPerson } from "../lists.server";
import { hubPath, type HubTab } from "../paths";
import { PendingMenu } from "./pending-menu";
import { RemovalLink } from "./remove-connection";
import { TieForm, type TieFormProps } from "./tie-form";

export interface PersonCardProps extends Pick<TieFormProps, "onSubmit"> {
  person: ListedPerson;
  tab: HubTab;
}

const PLAIN = "button button-small px-2";
const SOFT = "button button-soft button-small px-2";
const BUTTON_ROW = "mt-auto grid grid-cols-2 gap-2 pt-1";

export function PersonCard({ person, tab, onSubmit }: PersonCardProps): ReactElement {
  const { id, name, username, city, bio, note } = person;
  const audience = audienceText(person);
  const about = [username && `@${username}`, city].filter(Boolean).join(" · ");

  const button = (intent: string, text: string, label: string, className: string): ReactElement => (
    <button name="intent" value={intent} className={className} aria-label={`${label} ${name}`}>
      {text}
    </button>
  );
  const viewProfile = (
    <a href={profilePath(id)} className={PLAIN} aria-label={`View Profile of ${name}`}>
      View Profile
    </a>
  );

  return (
    <li className="card flex min-w-0 flex-col gap-2 p-4">
      <a href={profilePath(id)} className="group mb-1 flex items-center gap-3">
        <Avatar name={name} avatarId={person.avatarId} size="lg" />
        <div className="min-w-0">
          <h3 className="truncate text-[1.0625rem] text-nowrap group-hover:underline" dir="auto">
            {name}
          </h3>
          {about && <p className="truncate text-sm text-muted">{about}</p>}
        </div>
      </a>
      {bio && (
        <p className="line-clamp-2 text-[0.9375rem]" dir="auto">
          {bio}
        </p>
      )}
      {audience && <p className="text-[0.8125rem] text-muted">{audience}</p>}
      <p className="text-[0.8125rem] font-medium text-saffron-ink">{note}</p>

      {tab === "connections" ? (
        <div className={BUTTON_ROW}>
          {viewProfile}
          <RemovalLink
            member={person}
            returnTo={hubPath(tab)}
            className={PLAIN}
            label={
              <>
                Remove<span className="sr-only"> {name}</span>
              </>
            }
          />
        </div>
      ) : (
        <TieForm memberId={id} onSubmit={onSubmit} className={BUTTON_ROW}>
          {tab === "suggestions" && button("connect", "Connect", "Connect with", SOFT)}
          {tab === "sent" && <PendingMenu className={`${PLAIN} w-full`} />}
          {tab === "requests" && button("accept", "Accept", "Accept", SOFT)}
          {tab === "requests" ? button("reject", "Reject", "Reject", PLAIN) : viewProfile}
        </TieForm>
      )}
    </li>
  );
}
