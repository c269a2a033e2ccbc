import type { ReactElement } from "react";
import type { Video } from "~/common/video";
import { CheckboxField } from "~/ui/form/choice-fields";
import { TextField } from "~/ui/form/text-fields";
import { CaptionsField, VideoField } from "~/ui/video/video-field";
import { VideoPlayer } from "~/ui/video/video-player";
import type { ComposerFields } from "./composer";
import { Disclosure } from "./disclosure";

export interface VideoFieldsProps {
  fields: ComposerFields;
  /** The one that the post has. */
  video?: Video;
  isPublished: boolean;
}

export function VideoFields({ fields, video, isPublished }: VideoFieldsProps): ReactElement | null {
  const description = (
    <TextField
      field={fields.videoAlt}
      label="Description (optional)"
      hint="What it shows, for people who cannot see it."
    />
  );

  if (video) {
    return (
      <div className="flex flex-col gap-4 py-5">
        <div className="overflow-hidden rounded-[10px]">
          <VideoPlayer video={video} label="This post's video" />
        </div>
        <CheckboxField field={fields.removeVideo} label="Remove this video" />
        {description}
        {isPublished ? (
          <CaptionsField field={fields.captions} />
        ) : (
          <VideoField video={fields.video} captions={fields.captions} />
        )}
      </div>
    );
  }

  if (isPublished) return null;
  return (
    <Disclosure
      icon="video"
      title="Add a video instead"
      fields={[fields.video, fields.captions, fields.videoAlt]}
    >
      <VideoField video={fields.video} captions={fields.captions} />
      {description}
    </Disclosure>
  );
}
