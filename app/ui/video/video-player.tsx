import { useLocation } from "@remix-run/react";
import { useEffect, useState, type ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { mediaPath } from "~/common/media";
import { POSTER_FILE, VIDEO_FILE, type Video } from "~/common/video";
import { announce } from "../live-region";
import { Callout } from "../notice";

const POLL_MILLISECONDS = 1500;

export interface VideoPlayerProps {
  video: Video;
  /** What it shows, or else whose it is. */
  label: string;
}

/** Downloads nothing but the poster until it is played. */
export function VideoPlayer({ video, label }: VideoPlayerProps): ReactElement {
  if (video.state === "processing") return <WaitingPlayer video={video} label={label} />;
  if (video.state === "failed") {
    return (
      <div className="p-4">
        <Callout tone="error">{video.problem}</Callout>
      </div>
    );
  }

  return (
    // eslint-disable-next-line jsx-a11y/media-has-caption -- there is a track if its author gave one
    <video
      src={mediaPath(video.id, VIDEO_FILE)}
      poster={mediaPath(video.id, POSTER_FILE)}
      width={video.width}
      height={video.height}
      aria-label={label}
      controls
      playsInline
      preload="none"
      className="max-h-[75vh] w-full bg-black"
    >
      {video.captionsFile && (
        <track
          kind="captions"
          label="Captions"
          src={mediaPath(video.id, video.captionsFile)}
          default
        />
      )}
    </video>
  );
}

function WaitingPlayer({ video: loaded, label }: VideoPlayerProps): ReactElement {
  const video = useLatest(loaded);
  const hydrated = useHydrated();
  const { pathname, search } = useLocation();
  if (video.state !== "processing") return <VideoPlayer video={video} label={label} />;

  return (
    <div className="flex flex-col items-center gap-3 bg-soft px-6 py-14 text-center">
      <p className="font-display text-lg font-semibold tabular-nums">
        {video.progress > 0 ? `Preparing your video: ${video.progress}%` : "Preparing your video"}
      </p>
      <progress
        value={video.progress}
        max={100}
        aria-label="Preparing"
        className="meter max-w-xs"
      />
      <p className="text-sm text-muted">You can leave this page. The work goes on without it.</p>
      {!hydrated && (
        <a href={pathname + search} className="button">
          Check again
        </a>
      )}
    </div>
  );
}

function useLatest(loaded: Video): Video {
  const [video, setVideo] = useState(loaded);
  const { id, state } = video;

  useEffect(() => {
    if (state !== "processing") {
      return announce(state === "ready" ? "Your video is ready." : "Your video failed.");
    }

    async function check(): Promise<void> {
      const response = await fetch(`/videos/${id}`, { redirect: "error" });
      if (!response.ok) return;
      const latest: Video = await response.json();
      setVideo((shown) => (shown.state === "processing" ? latest : shown));
    }
    // A check that fails, as it does offline, is made up for by the next.
    const timer = setInterval(() => check().catch(() => undefined), POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, [id, state]);

  return video;
}
