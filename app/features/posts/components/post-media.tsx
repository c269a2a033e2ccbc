import type { ReactNode } from "react";
import { Picture } from "~/ui/picture";
import { VideoPlayer } from "~/ui/video/video-player";
import type { PostCard } from "../card";

/** In a list, several photos scroll sideways. On the post's own page each is shown whole. */
export function postMedia(post: PostCard, eager: boolean, whole?: boolean): ReactNode {
  const { photos, video, name } = post;
  if (video)
    return <VideoPlayer key={video.id} video={video} label={video.alt || `Video by ${name}`} />;
  if (!photos) return undefined;

  const scrolls = photos.length > 1 && !whole;
  const pictures = photos.map((photo, index) => (
    <Picture
      key={photo.id}
      photo={photo}
      alt={
        photo.alt ||
        `Photo${photos.length > 1 ? ` ${index + 1} of ${photos.length}` : ""} by ${name}`
      }
      eager={eager && index === 0}
      className={scrolls ? undefined : "post-photo"}
    />
  ));
  if (!scrolls) return pictures;

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must scroll it
    <div className="post-gallery" role="group" aria-label={`${photos.length} photos`} tabIndex={0}>
      {pictures}
    </div>
  );
}
