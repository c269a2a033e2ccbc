import { startDouble } from "./double";

export const rss = (items: string[]) =>
  `<?xml version="1.0"?><rss version="2.0"><channel><title>Creator Daily</title>${items.join("")}</channel></rss>`;

export const story = (title: string, link: string, date?: string) =>
  `<item><title>${title}</title><link>${link}</link>${date ? `<pubDate>${date}</pubDate>` : ""}</item>`;

/** A news site on loopback. Change `answer` to change what it serves. */
export async function startNewsSite(body: string) {
  const answer = {
    status: 200,
    type: "application/xml",
    body: body as string | Buffer,
    requests: 0,
  };
  const double = await startDouble((_, response) => {
    answer.requests++;
    response.writeHead(answer.status, { "Content-Type": answer.type }).end(answer.body);
  });
  return { ...double, answer, feedUrl: `${double.url}/feed` };
}
