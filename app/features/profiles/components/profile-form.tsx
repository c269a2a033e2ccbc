import type { ReactElement, ReactNode } from "react";
import { formatNumber } from "~/common/numbers";
import { ChoiceGroup } from "~/ui/form/choice-fields";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField, TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import type { Profile } from "../find-profile.server";
import { LANGUAGES } from "../languages";
import { OWN_PROFILE_PATH } from "../paths";
import { LONGEST_BIO, profileSchema } from "../schema";
import { PLATFORM_NAMES, PLATFORMS } from "../social-link";
import { AvatarField } from "./avatar-field";
import { CategoryPicker } from "./category-picker";
import { CitySuggestions } from "./city-suggestions";

const LANGUAGE_CHOICES = LANGUAGES.map((name) => ({ value: name, label: name }));

export function ProfileForm({ profile }: { profile: Profile }): ReactElement {
  const form = useOperationForm(profileSchema, { defaultValue: savedValues(profile) });
  const { fields } = form;

  return (
    <Form form={form} encType="multipart/form-data">
      <Card title="About you">
        <AvatarField profile={profile} file={fields.avatar} remove={fields.removeAvatar} />
        <TextField field={fields.fullName} label="Full name" autoComplete="name" />
        {profile.username ? (
          <p>
            <span className="label">Username</span> @{profile.username}
          </p>
        ) : (
          <TextField
            field={fields.username}
            label="Username"
            hint="Others mention you by it. You cannot change it afterwards."
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
          />
        )}
        <TextAreaField field={fields.bio} label="Bio" rows={3} most={LONGEST_BIO} />
        <TextField field={fields.city} label="City" autoComplete="address-level2" list="cities" />
        <CitySuggestions />
        <ChoiceGroup
          field={fields.languages}
          label="Languages"
          type="checkbox"
          choices={LANGUAGE_CHOICES}
        />
        <Submit className="button button-soft self-start">Save changes</Submit>
      </Card>

      <Card title="What you create">
        <CategoryPicker fields={fields} saved={profile.categories} />
      </Card>

      <Card title="Social accounts">
        <p className="-mt-3 text-[0.9375rem] text-muted">
          Type your @name or paste a link. Counts such as 850, 40k or 1.2 lakh are shown as
          self-reported.
        </p>
        {PLATFORM_NAMES.map((platform) => {
          const { link, followers } = fields[platform].getFieldset();
          const { label } = PLATFORMS[platform];
          return (
            <div
              key={platform}
              className="grid grid-cols-[minmax(0,1fr)_6.5rem] items-start gap-3 sm:grid-cols-[minmax(0,1fr)_10rem]"
            >
              <TextField
                field={link}
                label={label}
                inputMode="url"
                autoComplete="off"
                autoCapitalize="none"
                spellCheck={false}
              />
              <TextField
                field={followers}
                label={
                  <>
                    <span className="sr-only">{label} </span>Followers
                  </>
                }
                autoComplete="off"
              />
            </div>
          );
        })}
      </Card>

      <div className="flex flex-wrap gap-3">
        <Submit>Save profile</Submit>
        <a href={OWN_PROFILE_PATH} className="button">
          Cancel
        </a>
      </div>
    </Form>
  );
}

function savedValues({ name, bio, city, languages, categories, accounts }: Profile): object {
  const accountValues = accounts.map(({ platform, handle, url, followers }) => [
    platform,
    {
      link: handle ? `@${handle}` : url,
      followers: followers === null ? undefined : formatNumber(followers),
    },
  ]);
  return { fullName: name, bio, city, languages, categories, ...Object.fromEntries(accountValues) };
}

function Card({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="card flex flex-col gap-5 p-4 md:p-6">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
