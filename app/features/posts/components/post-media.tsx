import type { ReactElement } from "react";
import { Picture } from "~/ui/picture";
import { VideoPlayer } from "~/ui/video/video-player";
import type { PostCard } from "../card";

/** One photo fills the card's width. Several scroll sideways, with the next one showing. */
export function postMedia(post: PostCard, eager: boolean): ReactElement | undefined {
  const { photos, video, name } = post;
  if (video)
    return <VideoPlayer key={video.id} video={video} label={video.alt || `Video by ${name}`} />;
  if (!photos?.[0]) return undefined;

  if (photos.length === 1) {
    const alt = photos[0].alt || `Photo by ${name}`;
    return <Picture photo={photos[0]} alt={alt} eager={eager} className="post-photo" />;
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must scroll it
    <div className="post-gallery" role="group" aria-label={`${photos.length} photos`} tabIndex={0}>
      {photos.map((photo, index) => (
        <Picture
          key={photo.id}
          photo={photo}
          alt={photo.alt || `Photo ${index + 1} of ${photos.length} by ${name}`}
          eager={eager && index === 0}
        />
      ))}
    </div>
  );
}
