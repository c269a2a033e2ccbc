interface PlatformRules {
  label: string;
  /** The first is the one that links are written with. */
  hosts: string[];
  /** What comes before the handle in a profile's path. */
  prefix: string;
  handle: RegExp;
}

export const PLATFORMS = {
  instagram: {
    label: "Instagram",
    hosts: ["instagram.com", "instagr.am"],
    prefix: "",
    handle: /^(?!(p|reels?|stories|explore)$)[a-z0-9]([\w.]{0,28}[a-z0-9])?$/i,
  },
} satisfies Record<string, PlatformRules>;

export type Platform = keyof typeof PLATFORMS;

export interface SocialLink {
  url: string;
  /** Null for a link to somewhere other than the platform, such as a page of links. */
  handle: string | null;
}

/** Reads `@name`, `name` or a profile link with its tracking query. Any other web address is kept. */
export function parseSocialLink(
  platform: Platform,
  typed: string,
): SocialLink | { problem: string } {
  const rules: PlatformRules = PLATFORMS[platform];
  const text = typed.trim();
  const notAProfile = { problem: `Please enter a valid URL for ${platform}` };

  function profile(name: string): SocialLink | null {
    const handle = name.replace(/^@/, "").toLowerCase();
    return rules.handle.test(handle)
      ? { handle, url: `https://www.${rules.hosts[0]}/${rules.prefix}${handle}` }
      : null;
  }

  if (text.startsWith("@")) return profile(text) ?? notAProfile;
  // Handles can hold dots, so only these mark a bare word as a site.
  if (/^[\w.]+$/.test(text) && !/^www\.|\.(com|net|org)$/i.test(text))
    return profile(text) ?? notAProfile;

  const url = webAddress(text);
  if (!url) return { problem: "Please enter a valid URL" };
  if (!rules.hosts.some((host) => url.href.includes(host))) return { url: url.href, handle: null };

  const isPlatform = rules.hosts.includes(url.hostname.replace(/^(www|m)\./, ""));
  const path = url.pathname.slice(1).replace(/\/(profilecard\/?)?$/, "");
  return (
    (isPlatform && path.startsWith(rules.prefix) && profile(path.slice(rules.prefix.length))) ||
    notAProfile
  );
}

function webAddress(text: string): URL | null {
  if (/\s/.test(text) || text.length > 500) return null;
  try {
    const url = new URL(/^https?:\/\//i.test(text) ? text : `https://${text}`);
    return /\.[a-z][\w-]+$/.test(url.hostname) && !url.username ? url : null;
  } catch {
    return null;
  }
}
