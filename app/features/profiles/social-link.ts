interface PlatformRules {
  label: string;
  /** The first is the one that links are written with. */
  hosts: string[];
  /** What comes before the handle in a profile's path. */
  prefix: string;
  handle: RegExp;
  /** Profile addresses that hold no handle. What this matches of the path and query is kept. */
  otherProfiles?: RegExp;
}

export const PLATFORMS = {
  instagram: {
    label: "Instagram",
    hosts: ["instagram.com", "instagr.am"],
    prefix: "",
    handle: /^(?!(p|reels?|stories|explore)$)[a-z0-9]([\w.]{0,28}[a-z0-9])?$/i,
  },
  youtube: {
    label: "YouTube",
    hosts: ["youtube.com", "youtu.be"],
    prefix: "@",
    handle: /^[\p{L}\p{M}\p{N}_.-]{3,30}$/u,
    otherProfiles: /^\/(channel|c|user)\/[\w%.-]+/,
  },
  facebook: {
    label: "Facebook",
    hosts: ["facebook.com", "fb.com"],
    prefix: "",
    handle: /^(?!profile\.php$)[\w.-]{3,75}$/,
    otherProfiles: /^\/(profile\.php\?id=\d+|(share|p)\/[\w%-]{3,}|people\/[\w%-]+\/\d+)/,
  },
  twitter: {
    label: "X (Twitter)",
    hosts: ["x.com", "twitter.com"],
    prefix: "",
    handle: /^\w{1,15}$/,
  },
  linkedin: {
    label: "LinkedIn",
    hosts: ["linkedin.com"],
    prefix: "in/",
    handle: /^[\p{L}\p{M}\p{N}-]{3,100}$/u,
    otherProfiles: /^\/company\/[\w%-]+/,
  },
  tiktok: { label: "TikTok", hosts: ["tiktok.com"], prefix: "@", handle: /^[\w.]{2,24}$/ },
} satisfies Record<string, PlatformRules>;

export type Platform = keyof typeof PLATFORMS;

export const PLATFORM_NAMES = Object.keys(PLATFORMS) as Platform[];

/** The tabs of a profile, and the card that Instagram's share button links to. */
const PROFILE_TAB = /\/(profilecard|featured|videos|shorts|about)?\/?$/;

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
  const site = `https://www.${rules.hosts[0]}`;
  const notAProfile = { problem: `Please enter a valid URL for ${platform}` };

  function profile(name: string): SocialLink | null {
    const handle = name.replace(/^@/, "").toLowerCase();
    return rules.handle.test(handle)
      ? { handle, url: `${site}/${rules.prefix}${encodeURIComponent(handle)}` }
      : null;
  }

  if (text.startsWith("@")) return profile(text) ?? notAProfile;
  // Handles can hold dots, so only these mark a bare word as a site.
  if (/^[\w.-]+$/.test(text) && !/^www\.|\.(com|net|org)$/i.test(text))
    return profile(text) ?? notAProfile;

  const url = webAddress(text);
  if (!url) return { problem: "Please enter a valid URL" };

  // A platform's name anywhere but in the host is a look-alike; "netflix.com" does not name x.com.
  const namesPlatform = rules.hosts.some((host) => new RegExp(`\\b${host}\\b`).test(url.href));
  if (!namesPlatform) return { url: url.href, handle: null };
  if (!rules.hosts.some((host) => `.${url.hostname}`.endsWith(`.${host}`))) return notAProfile;

  const [otherProfile] = rules.otherProfiles?.exec(url.pathname + url.search) ?? [];
  if (otherProfile) return { url: site + otherProfile, handle: null };

  const path = readablePath(url).replace(PROFILE_TAB, "").slice(1);
  return (path.startsWith(rules.prefix) && profile(path.slice(rules.prefix.length))) || notAProfile;
}

function readablePath(url: URL): string {
  try {
    return decodeURI(url.pathname);
  } catch {
    return "";
  }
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
