import type { ReactElement } from "react";
import { AVATAR_WIDTHS, mediaPath } from "~/common/media";
import { initials } from "~/common/text";

const SIZES = {
  sm: "size-8 text-xs",
  md: "size-10 text-sm",
  lg: "size-14 text-lg",
  xl: "size-24 text-3xl",
};

const TINTS = [
  "bg-berry-soft text-berry",
  "bg-saffron-soft text-saffron-ink",
  "bg-good-soft text-good",
];

export interface AvatarProps {
  name: string;
  avatarId: string | null;
  size?: keyof typeof SIZES;
}

/** Decorative: put the name beside it. The initials show through until a picture has loaded. */
export function Avatar({ name, avatarId, size = "md" }: AvatarProps): ReactElement {
  const width = AVATAR_WIDTHS[size === "sm" || size === "md" ? 0 : 1];
  return (
    <span
      className={`avatar ${SIZES[size]} ${TINTS[name.length % TINTS.length]}`}
      data-initials={initials(name)}
      aria-hidden="true"
    >
      {avatarId && <img src={mediaPath(avatarId, `${width}.webp`)} alt="" loading="lazy" />}
    </span>
  );
}
