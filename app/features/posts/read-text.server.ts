import type { Db } from "~db/database";
import { profilePath } from "~/common/paths";
import { visibleTo } from "~/features/visibility/index.server";
import { refuse, type Refusal } from "~/platform/refusal.server";
import type { Segment } from "./card";
import { findLinks, type FoundLink } from "./find-links";
import { POST_LIMITS } from "./limits";
import { hashtagPath } from "./paths";

export interface ReadText {
  /** As it is stored: the JSON of a list of segments. */
  segments: string;
  tags: string[];
  mentionedIds: number[];
}

/** Finds a text's links. A mention counts only if it names a member whom the writer can see. */
export async function readText(db: Db, writerId: number, text: string): Promise<ReadText> {
  const links = findLinks(text);
  const members = await membersNamed(db, writerId, targets(links, "mention"));

  const segments: Segment[] = [];
  let done = 0;
  for (const link of links) {
    const href = hrefOf(link, members);
    if (!href) continue;
    segments.push(text.slice(done, link.start), [text.slice(link.start, link.end), href]);
    done = link.end;
  }
  segments.push(text.slice(done));

  return {
    segments: JSON.stringify(segments.filter(Boolean)),
    tags: targets(links, "hashtag"),
    mentionedIds: [...members.values()],
  };
}

export function refuseExcessLinks({ tags, mentionedIds }: ReadText): Refusal | undefined {
  if (tags.length > POST_LIMITS.hashtags) {
    return refuse("invalid", `Use at most ${POST_LIMITS.hashtags} hashtags`, "body");
  }
  if (mentionedIds.length > POST_LIMITS.mentions) {
    return refuse("invalid", `Mention at most ${POST_LIMITS.mentions} members`, "body");
  }
  return undefined;
}

function targets(links: FoundLink[], kind: FoundLink["kind"]): string[] {
  return [...new Set(links.filter((link) => link.kind === kind).map((link) => link.target))];
}

function hrefOf(
  { kind, target }: FoundLink,
  members: Map<string | null, number>,
): string | undefined {
  if (kind === "address") return target;
  if (kind === "hashtag") return hashtagPath(target);

  const memberId = members.get(target);
  return memberId ? profilePath(memberId) : undefined;
}

async function membersNamed(
  db: Db,
  writerId: number,
  usernames: string[],
): Promise<Map<string | null, number>> {
  if (usernames.length === 0) return new Map();

  const members = await db
    .selectFrom("members")
    .select(["username", "id"])
    .where("username", "in", usernames)
    .where(visibleTo(writerId, "members.id"))
    .execute();
  return new Map(members.map(({ username, id }) => [username, id]));
}
