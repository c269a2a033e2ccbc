import { openGraphTags, type PreviewSite } from "~/common/link-preview";
import { LINK_PREVIEW, mediaPath } from "~/common/media";
import { excerpt } from "~/common/text";
import { POSTER_FILE } from "~/common/video";
import { plainText, type PostCard } from "./card";
import { sharedPostPath } from "./paths";

export function linkPreviewTags(post: PostCard, site: PreviewSite): Record<string, string>[] {
  const { name, photos, video } = post;
  const description =
    excerpt(plainText(post.text), 200) || `A ${video ? "video" : "photo"} by ${name}`;
  const picture = video ?? photos?.[0];

  return openGraphTags(site, {
    type: "article",
    path: sharedPostPath(post.id),
    title: `${name} on ${site.name}`,
    description,
    image: picture && {
      path: mediaPath(picture.id, video ? POSTER_FILE : LINK_PREVIEW.file),
      alt: picture.alt || description,
    },
  });
}
