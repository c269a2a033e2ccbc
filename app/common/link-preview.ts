export interface PreviewSite {
  name: string;
  origin: string;
}

export interface LinkPreview {
  type: "article" | "profile";
  path: string;
  title: string;
  description: string;
  /** A JPEG. */
  image?: { path: string; alt: string };
}

/** The Open Graph tags from which chat apps draw a link's preview. */
export function openGraphTags(site: PreviewSite, preview: LinkPreview): Record<string, string>[] {
  const { type, title, description, image } = preview;
  const url = site.origin + preview.path;

  const graph = {
    "og:type": type,
    "og:site_name": site.name,
    "og:url": url,
    "og:title": title,
    "og:description": description,
    ...(image && {
      "og:image": site.origin + image.path,
      "og:image:type": "image/jpeg",
      "og:image:alt": image.alt,
    }),
  };
  const card = image && type === "article" ? "summary_large_image" : "summary";

  return [
    { name: "description", content: description },
    ...Object.entries(graph).map(([property, content]) => ({ property, content })),
    { name: "twitter:card", content: card },
    { tagName: "link", rel: "canonical", href: url },
  ];
}
