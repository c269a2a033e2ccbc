import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import type { CursorPage } from "~/common/cursors";
import { ActionButton } from "~/ui/action-button";
import { Avatar } from "~/ui/avatar";
import type { HiddenMember, Hiding } from "../hidden-members.server";
import { blockPath, PRIVACY_PATH } from "../paths";

const WORDS = {
  blocked: {
    title: "Blocked members",
    effect:
      "You and they cannot see or reach each other. Unblocking does not bring back a connection.",
    empty: "You have blocked nobody. To block someone, open the menu on their profile.",
    undo: "Unblock",
  },
  muted: {
    title: "Muted members",
    effect: "Their posts stay out of your feed, and they are not told.",
    empty: "You have muted nobody. To mute someone, open the menu on their profile.",
    undo: "Unmute",
  },
};

export interface HiddenMembersProps {
  how: Hiding;
  page: CursorPage<HiddenMember>;
}

export function HiddenMembers({ how, page }: HiddenMembersProps): ReactElement {
  const { title, effect, empty, undo } = WORDS[how];
  const { items: members, nextHref } = page;
  const isLaterPage = useSearchParams()[0].has(how);

  return (
    <section id={how} className="card flex flex-col gap-3 p-4 md:p-6">
      <h2>{title}</h2>
      <p className="text-muted">{members.length > 0 || isLaterPage ? effect : empty}</p>
      {members.length > 0 && (
        <ul className="divide-y">
          {members.map(({ id, name, username }) => (
            <li key={id} className="flex items-center gap-3 py-3 last:pb-0">
              <Avatar name={name} avatarId={null} />
              <p className="min-w-0 flex-1">
                <bdi className="font-semibold">{name}</bdi>
                {username && <span className="block truncate text-sm text-muted">@{username}</span>}
              </p>
              <ActionButton
                action={blockPath(id)}
                fields={{ intent: undo.toLowerCase() }}
                className="button button-small"
                aria-label={`${undo} ${name}`}
              >
                {undo}
              </ActionButton>
            </li>
          ))}
        </ul>
      )}
      <div className="flex flex-wrap gap-2 empty:hidden">
        {isLaterPage && (
          <a href={`${PRIVACY_PATH}#${how}`} className="button button-small">{`Latest ${how}`}</a>
        )}
        {nextHref && (
          <a href={`${nextHref}#${how}`} className="button button-small">{`Earlier ${how}`}</a>
        )}
      </div>
    </section>
  );
}
