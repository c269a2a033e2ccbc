import type { DefaultValue } from "@conform-to/react";
import type { ReactElement } from "react";
import type { z } from "zod";
import { Form, Submit } from "~/ui/form/form";
import { TextAreaField } from "~/ui/form/text-fields";
import { useOperationForm, type OperationForm } from "~/ui/form/use-operation-form";
import { plainText, type Editable } from "../card";
import { POST_LIMITS } from "../limits";
import { postPath } from "../paths";
import { composerSchema } from "../schema";
import { AudienceFields, MoreOptions } from "./composer-options";
import { VideoFields } from "./composer-video";
import { KeptPhotos } from "./kept-photos";
import { PhotoPicker } from "./photo-picker";

type Input = z.input<typeof composerSchema>;
export type ComposerFields = OperationForm<Input>["fields"];

export interface ComposerProps {
  /** The post being edited. */
  post?: Editable;
  submissionKey?: string;
  /** Starts a new post's caption. */
  caption?: string;
  isAgeKnown: boolean;
}

export function Composer({
  post,
  submissionKey,
  caption,
  isAgeKnown,
}: ComposerProps): ReactElement {
  const defaultValue = post ? valuesOf(post) : { audience: "members", body: caption };
  const form = useOperationForm(composerSchema, { id: "composer", defaultValue });
  const { fields } = form;

  const card = post?.card;
  const isPublished = Boolean(card?.at);

  return (
    <Form form={form} values={{ submissionKey }} encType="multipart/form-data">
      <div className="card flex flex-col gap-4 p-4 md:p-6">
        <TextAreaField
          field={fields.body}
          label="Caption"
          placeholder="What are you working on? Add #hashtags and @mentions."
          most={POST_LIMITS.characters}
          className="input field-sizing-content max-h-[60dvh] min-h-28"
        />
        {card?.photos && <KeptPhotos photos={card.photos} />}
        {!(isPublished && card?.video) && <PhotoPicker field={fields.photos} />}
        <AudienceFields fields={fields} isAgeKnown={isAgeKnown} />
        <div className="-mb-2 divide-y border-t md:-mb-4">
          <VideoFields fields={fields} video={card?.video} isPublished={isPublished} />
          <MoreOptions fields={fields} isPublished={isPublished} />
        </div>
      </div>
      {card?.at ? (
        <div className="flex gap-3">
          <Submit>Save changes</Submit>
          <a href={postPath(card.id)} className="button">
            Cancel
          </a>
        </div>
      ) : (
        <Steps isTimed={Boolean(fields.publishAt.value)} isScheduled={post?.isDraft === false} />
      )}
    </Form>
  );
}

function Steps({ isTimed, isScheduled }: { isTimed: boolean; isScheduled: boolean }): ReactElement {
  return (
    <div className="flex flex-wrap gap-3">
      <Submit className="button button-primary w-full sm:w-auto sm:px-10">
        {isTimed ? "Schedule" : "Post"}
      </Submit>
      {!isScheduled && (
        <button name="step" value="preview" className="button flex-1 sm:flex-none">
          Preview
        </button>
      )}
      <button name="step" value="draft" className="button flex-1 sm:flex-none">
        {isScheduled ? "Move to drafts" : "Save draft"}
      </button>
    </div>
  );
}

function valuesOf({ card, publishAt }: Editable): DefaultValue<Input> {
  return {
    body: plainText(card.text),
    kept: card.photos?.map(({ id, alt }, index) => ({ id, alt, position: index + 1 })),
    videoAlt: card.video?.alt,
    audience: card.audience,
    paidPartnership: card.paid,
    publishAt,
  };
}
