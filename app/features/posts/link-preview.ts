import { LINK_PREVIEW, mediaPath } from "~/common/media";
import { excerpt } from "~/common/text";
import { POSTER_FILE } from "~/common/video";
import { plainText, type PostCard } from "./card";
import { sharedPostPath } from "./paths";

/** The Open Graph tags from which chat apps draw a link's preview. */
export function linkPreviewTags(
  post: PostCard,
  site: { name: string; origin: string },
): Record<string, string>[] {
  const { name, photos, video } = post;
  const description =
    excerpt(plainText(post.text), 200) || `A ${video ? "video" : "photo"} by ${name}`;
  const url = site.origin + sharedPostPath(post.id);
  const picture = video ?? photos?.[0];

  const graph = {
    "og:type": "article",
    "og:site_name": site.name,
    "og:url": url,
    "og:title": `${name} on ${site.name}`,
    "og:description": description,
    ...(picture && {
      "og:image": site.origin + mediaPath(picture.id, video ? POSTER_FILE : LINK_PREVIEW.file),
      "og:image:type": "image/jpeg",
      "og:image:alt": picture.alt || description,
    }),
  };

  return [
    { name: "description", content: description },
    ...Object.entries(graph).map(([property, content]) => ({ property, content })),
    { name: "twitter:card", content: picture ? "summary_large_image" : "summary" },
    { tagName: "link", rel: "canonical", href: url },
  ];
}
