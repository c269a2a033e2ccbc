import type { ReactElement } from "react";
import { mediaPath, PHOTO_WIDTHS, type Photo } from "~/common/media";

export interface PictureProps {
  photo: Photo;
  alt: string;
  /** How wide it is shown, so that the browser fetches the smallest copy that will do. */
  sizes?: string;
  /** For a picture that is on screen when the page opens. */
  eager?: boolean;
  className?: string;
}

export function Picture(props: PictureProps): ReactElement {
  const { photo, alt, sizes = "(min-width: 672px) 640px, 100vw", eager, className } = props;
  const source = (width: number): string => mediaPath(photo.id, `${width}.webp`);

  return (
    <img
      src={source(PHOTO_WIDTHS[1])}
      srcSet={PHOTO_WIDTHS.map((width) => `${source(width)} ${width}w`).join(", ")}
      sizes={sizes}
      width={photo.width}
      height={photo.height}
      alt={alt}
      loading={eager ? undefined : "lazy"}
      className={className}
    />
  );
}
