import { useEffect, useState, type ReactElement } from "react";
import { MEGABYTE, PHOTO_LIMITS, PHOTO_TYPES } from "~/common/media";
import { Avatar } from "~/ui/avatar";
import { CheckboxField } from "~/ui/form/choice-fields";
import type { AnyField } from "~/ui/form/field";
import { FileField } from "~/ui/form/file-field";
import type { Profile } from "../find-profile.server";

export interface AvatarFieldProps {
  profile: Profile;
  file: AnyField;
  remove: AnyField;
}

export function AvatarField({ profile, file, remove }: AvatarFieldProps): ReactElement {
  const [preview, setPreview] = useState<string>();
  useEffect(() => () => void (preview && URL.revokeObjectURL(preview)), [preview]);

  return (
    <div className="flex flex-col gap-4 sm:flex-row sm:items-start">
      {preview ? (
        <img
          src={preview}
          alt="What you chose"
          className="size-24 shrink-0 rounded-full object-cover"
          // Most browsers cannot draw HEIC, which the server can still read.
          onError={() => setPreview(undefined)}
        />
      ) : (
        <Avatar name={profile.name} avatarId={profile.avatarId} size="xl" />
      )}
      <div className="min-w-0 flex-1">
        <FileField
          field={file}
          label="Profile picture"
          hint={`Up to ${PHOTO_LIMITS.bytes / MEGABYTE} MB. It is cropped to a square, and its location is removed.`}
          accept={PHOTO_TYPES}
          mostBytes={PHOTO_LIMITS.bytes}
          onChange={({ target }) => {
            const chosen = target.files?.[0];
            setPreview(chosen && URL.createObjectURL(chosen));
          }}
        />
        {profile.avatarId && <CheckboxField field={remove} label="Remove my picture" />}
      </div>
    </div>
  );
}
