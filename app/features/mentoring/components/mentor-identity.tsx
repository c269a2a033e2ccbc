import type { ReactElement, ReactNode } from "react";
import type { Person } from "~/features/profiles/index.server";
import { Avatar } from "~/ui/avatar";

export interface MentorIdentityProps {
  person: Pick<Person, "name" | "avatarId" | "bio">;
  children?: ReactNode;
}

export function MentorIdentity({ person, children }: MentorIdentityProps): ReactElement {
  return (
    <div className="card flex flex-col gap-3 p-4 md:p-5">
      <div className="flex items-center gap-3">
        <Avatar name={person.name} avatarId={person.avatarId} size="lg" />
        <div className="min-w-0">
          <p dir="auto" className="font-display text-lg font-semibold">
            {person.name}
          </p>
          <p className="text-sm text-muted">Content creator</p>
        </div>
      </div>
      {person.bio && (
        <p dir="auto" className="prose-text">
          {person.bio}
        </p>
      )}
      {children}
    </div>
  );
}
