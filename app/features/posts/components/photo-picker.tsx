import { useField } from "@conform-to/react";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { MEGABYTE, PHOTO_LIMITS, PHOTO_TYPES } from "~/common/media";
import type { AnyField } from "~/ui/form/field";
import { FileField } from "~/ui/form/file-field";
import { TextField } from "~/ui/form/text-fields";
import { Icon } from "~/ui/icon";
import { POST_LIMITS } from "../limits";

const identity = ({ name, size, lastModified }: File): string => `${name} ${size} ${lastModified}`;
const inputOf = (id: string): HTMLInputElement => document.getElementById(id) as HTMLInputElement;

/** With script, each choice adds to the last, and every photo gets a thumbnail and its alt text. */
export function PhotoPicker({ field }: { field: AnyField }): ReactElement {
  const [files, setFiles] = useState<File[]>([]);

  // Photos may have been chosen before the page was ready.
  useEffect(() => setFiles([...(inputOf(field.id).files ?? [])]), [field.id]);

  // Choosing a file clears the field's error before the change is reported.
  const lastError = useRef("");
  const error = field.errors?.[0];
  useEffect(() => void (error && (lastError.current = error)), [error]);

  function choose(wanted: File[]): void {
    const unique = [...new Map(wanted.map((file) => [identity(file), file])).values()];
    const list = new DataTransfer();
    for (const file of unique) list.items.add(file);
    inputOf(field.id).files = list.files;
    setFiles(unique);
  }

  /** A photo that the server has refused by name makes way for the next choice. */
  function add(chosen: File[]): void {
    const isRefused = ({ name }: File): boolean => lastError.current.startsWith(`${name} `);
    choose([...files.filter((file) => !isRefused(file)), ...chosen]);
    lastError.current = "";
  }

  function remove(file: File): void {
    choose(files.filter((other) => other !== file));
    inputOf(field.id).focus();
  }

  return (
    <div className="flex flex-col gap-3">
      <FileField
        field={field}
        label="Photos"
        hint={`Up to ${POST_LIMITS.photos}, ${PHOTO_LIMITS.bytes / MEGABYTE} MB each. Location is removed.`}
        accept={PHOTO_TYPES}
        multiple
        mostBytes={PHOTO_LIMITS.bytes}
        onChange={(event) => add([...(event.target.files ?? [])])}
      />
      {files.map((file, index) => (
        <ChosenPhoto key={identity(file)} file={file} index={index} onRemove={() => remove(file)} />
      ))}
      {files.length === 0 && <FirstAltText />}
    </div>
  );
}

/** Without script the page cannot know how many photos are chosen. */
function FirstAltText(): ReactElement {
  const [alt] = useField("alts[0]");
  return (
    <div className="hidden noscript:block">
      <TextField
        field={alt}
        label="Alt text"
        hint="Describes the first photo to people who cannot see it. To describe the others, save a draft and edit it."
      />
    </div>
  );
}

function ChosenPhoto(props: { file: File; index: number; onRemove(): void }): ReactElement {
  const { file, index, onRemove } = props;
  const [alt] = useField(`alts[${index}]`);
  const [source, setSource] = useState<string>();

  useEffect(() => {
    const url = URL.createObjectURL(file);
    setSource(url);
    return () => URL.revokeObjectURL(url);
  }, [file]);

  return (
    <div className="relative flex items-start gap-3 rounded-card bg-soft p-3">
      {source ? (
        // Most browsers cannot draw HEIC, which the server converts.
        <img src={source} alt="" className="post-thumbnail" onError={() => setSource(undefined)} />
      ) : (
        <span className="post-thumbnail grid place-items-center text-muted">
          <Icon name="image" />
        </span>
      )}
      <div className="min-w-0 flex-1">
        <TextField
          field={alt}
          label="Alt text"
          placeholder="What does it show?"
          hint={<span className="block truncate">{file.name}</span>}
        />
      </div>
      <button
        type="button"
        className="icon-button absolute top-0 right-0"
        aria-label={`Remove ${file.name}`}
        onClick={onRemove}
      >
        <Icon name="x" />
      </button>
    </div>
  );
}
