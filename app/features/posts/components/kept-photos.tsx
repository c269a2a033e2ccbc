import { useField } from "@conform-to/react";
import type { ReactElement } from "react";
import type { Photo } from "~/common/media";
import { CheckboxField, SelectField } from "~/ui/form/choice-fields";
import { TextField } from "~/ui/form/text-fields";
import { Picture } from "~/ui/picture";

/** The photos that a post already has: describe, reorder or remove them. */
export function KeptPhotos({ photos }: { photos: Photo[] }): ReactElement {
  return (
    <div className="flex flex-col gap-3">
      {photos.map((photo, index) => (
        <KeptPhoto key={photo.id} photo={photo} index={index} count={photos.length} />
      ))}
    </div>
  );
}

function KeptPhoto(props: { photo: Photo; index: number; count: number }): ReactElement {
  const { photo, index, count } = props;
  const [alt] = useField(`kept[${index}].alt`);
  const [position] = useField(`kept[${index}].position`);
  const [remove] = useField(`kept[${index}].remove`);
  const places = Array.from({ length: count }, (_, place) => String(place + 1));

  return (
    <fieldset className="flex gap-3 rounded-card bg-soft p-3">
      <legend className="sr-only">Photo {index + 1}</legend>
      <input type="hidden" name={`kept[${index}].id`} value={photo.id} />
      <Picture photo={photo} alt="" sizes="96px" className="post-thumbnail" />
      <div className="flex min-w-0 flex-1 flex-col gap-2">
        <TextField field={alt} label={`Alt text for photo ${index + 1}`} />
        <div className="flex flex-wrap items-end gap-x-5">
          {count > 1 && (
            <SelectField
              field={position}
              label="Position"
              choices={places.map((place) => ({ value: place, label: place }))}
            />
          )}
          <CheckboxField field={remove} label="Remove" />
        </div>
      </div>
    </fieldset>
  );
}
