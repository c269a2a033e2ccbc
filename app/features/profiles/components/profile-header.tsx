import type { ReactElement, ReactNode } from "react";
import { Avatar } from "~/ui/avatar";
import { Icon } from "~/ui/icon";
import type { Profile } from "../find-profile.server";
import { SocialAccounts } from "./social-accounts";

export interface ProfileHeaderProps {
  profile: Profile;
  /** Under the name. */
  counts: ReactNode;
  /** In the top corner. */
  menu?: ReactNode;
  /** The buttons. */
  children?: ReactNode;
}

export function ProfileHeader(props: ProfileHeaderProps): ReactElement {
  const { profile, counts, menu, children } = props;
  const { name, username, bio, city, languages, categories, accounts } = profile;

  return (
    <section className="card" aria-labelledby="profile-name">
      <div className="h-20 rounded-t-[13px] bg-linear-110 from-berry-soft to-saffron-soft md:h-28" />
      <div className="flex flex-col gap-4 px-4 pb-5 md:px-6">
        <div className="-mt-12 flex items-end justify-between">
          <span className="flex rounded-full ring-4 ring-card">
            <Avatar name={name} avatarId={profile.avatarId} size="xl" />
          </span>
          {menu}
        </div>
        <div>
          <h1 id="profile-name">
            <bdi>{name}</bdi>
          </h1>
          <p className="text-muted">{username && `@${username} · `}Content creator</p>
          {counts}
        </div>
        {bio && (
          <p className="prose-text" dir="auto">
            {bio}
          </p>
        )}
        {(city || languages.length > 0) && (
          <div className="flex flex-wrap gap-x-5 gap-y-1 text-[0.9375rem] text-muted">
            {city && <Fact icon="map-pin" label="City" text={city} />}
            {languages.length > 0 && (
              <Fact icon="languages" label="Languages" text={languages.join(", ")} />
            )}
          </div>
        )}
        {categories.length > 0 && (
          <ul className="flex flex-wrap gap-1.5" aria-label="Categories">
            {categories.map((category) => (
              <li key={category} className="badge py-1 text-[0.8125rem]" dir="auto">
                {category}
              </li>
            ))}
          </ul>
        )}
        {children}
      </div>
      {accounts.length > 0 && <SocialAccounts accounts={accounts} />}
    </section>
  );
}

function Fact(props: { icon: "map-pin" | "languages"; label: string; text: string }): ReactElement {
  return (
    <p className="flex min-w-0 gap-1.5">
      <Icon name={props.icon} className="mt-0.5 size-4.5" />
      <span className="sr-only">{props.label}: </span>
      <bdi className="min-w-0">{props.text}</bdi>
    </p>
  );
}
