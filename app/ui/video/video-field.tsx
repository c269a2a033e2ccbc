import { useEffect, useRef, useState, type ReactElement } from "react";
import { MEGABYTE } from "~/common/media";
import { VIDEO_LIMITS } from "~/common/video";
import type { AnyField } from "../form/field";
import { FileField } from "../form/file-field";
import { Icon } from "../icon";
import { announce } from "../live-region";
import { useHeldSubmit } from "./use-held-submit";
import { useResumableUpload } from "./use-resumable-upload";

export interface VideoFieldProps {
  video: AnyField;
  captions: AnyField;
}

/** Without script the file goes with its form. With it, the file goes ahead and the form names it. */
export function VideoField({ video, captions }: VideoFieldProps): ReactElement {
  const [file, setFile] = useState<File>();

  function remove(): void {
    const input = document.getElementById(video.id) as HTMLInputElement;
    input.value = "";
    input.focus();
    setFile(undefined);
  }

  return (
    <div className="flex flex-col gap-4">
      <FileField
        field={video}
        name={file ? undefined : video.name}
        label="Video"
        hint={`Up to ${VIDEO_LIMITS.minutes} minutes and ${VIDEO_LIMITS.bytes / MEGABYTE} MB. Its location is removed.`}
        accept="video/*,.mkv,.mov"
        mostBytes={VIDEO_LIMITS.bytes}
        onChange={(event) => setFile(event.target.files?.[0])}
      />
      {file && <UploadStatus file={file} onRemove={remove} />}
      <CaptionsField field={captions} />
    </div>
  );
}

export function CaptionsField({ field }: { field: AnyField }): ReactElement {
  return (
    <FileField
      field={field}
      label="Captions (optional)"
      hint="A WebVTT or SRT file, for people who watch without sound."
      mostBytes={VIDEO_LIMITS.captionBytes}
    />
  );
}

function UploadStatus({ file, onRemove }: { file: File; onRemove(): void }): ReactElement {
  const { id, progress, problem, retry, discard } = useResumableUpload(file);
  const box = useRef<HTMLDivElement>(null);
  const isHeld = useHeldSubmit(box, !id);

  useEffect(() => void (id && announce("Upload finished.")), [id]);

  return (
    <div
      ref={box}
      tabIndex={-1}
      className="flex items-center gap-3 rounded-card bg-soft py-3 pr-1 pl-4"
    >
      {id && <input type="hidden" name="videoUpload" value={id} />}
      <Icon name={id ? "circle-check" : "video"} className={id ? "text-good" : "text-muted"} />
      <div className="flex min-w-0 flex-1 flex-col gap-1.5 text-sm">
        <p className="flex justify-between gap-3">
          <span className="truncate font-semibold" dir="auto">
            {file.name}
          </span>
          <span className="shrink-0 text-muted tabular-nums">
            {id ? "Uploaded" : `${progress}%`}
          </span>
        </p>
        <progress value={progress} max={100} aria-label="Uploading" className="meter" />
        {problem && (
          <p role="alert" className="font-medium text-bad">
            {problem}
          </p>
        )}
        {isHeld && <p className="text-muted">This will be sent when the upload finishes.</p>}
        {retry && (
          <button type="button" className="button button-small self-start" onClick={retry}>
            Retry
          </button>
        )}
      </div>
      <button
        type="button"
        className="icon-button"
        aria-label={`Remove ${file.name}`}
        onClick={() => {
          discard?.();
          onRemove();
        }}
      >
        <Icon name="x" />
      </button>
    </div>
  );
}
