import { io, type Socket } from "socket.io-client";

/** A browser without JavaScript, over plain HTTP. It keeps cookies and follows no redirect. */
export function createClient(url: string, sessionCookie?: string) {
  const jar = new Map<string, string>();
  const keep = (cookie: string) =>
    jar.set(cookie.split("=")[0] as string, cookie.split(";")[0] as string);
  const cookie = () => [...jar.values()].join("; ");
  if (sessionCookie) keep(sessionCookie);

  async function request(path: string, init: RequestInit = {}) {
    const headers = { accept: "text/html", cookie: cookie(), ...init.headers };
    const response = await fetch(new URL(path, url), { redirect: "manual", ...init, headers });
    response.headers.getSetCookie().forEach(keep);
    return response;
  }

  let token: string | undefined;
  async function csrf() {
    token ??= (await (await request("/auth/login?_data=routes/_site")).json()).csrf;
    return token as string;
  }

  return {
    cookie,
    csrf,
    request,
    get: request,
    text: async (path: string) => (await request(path)).text(),
    /** Posts a form with its CSRF token, as multipart if it has a file. */
    async post(
      path: string,
      fields: Record<string, string | number | File | (string | File)[]> = {},
    ) {
      const entries = Object.entries({ csrf: await csrf(), ...fields }).flatMap(([name, value]) =>
        [value].flat().map((one) => [name, one] as const),
      );
      const body = entries.some(([, value]) => value instanceof File)
        ? new FormData()
        : new URLSearchParams();
      for (const [name, value] of entries) body.append(name, value as string);
      return request(path, { method: "POST", body });
    },
    /** Resolves once connected. Close it when done. */
    socket(headers: Record<string, string> = {}) {
      const socket = io(url, {
        transports: ["websocket"],
        forceNew: true,
        reconnection: false,
        extraHeaders: { cookie: cookie(), ...headers },
      });
      return new Promise<Socket>((resolve, reject) =>
        socket.once("connect", () => resolve(socket)).once("connect_error", reject),
      );
    },
  };
}

export type Client = ReturnType<typeof createClient>;

export const nextEvent = <Payload = Record<string, unknown>>(socket: Socket, name: string) =>
  new Promise<Payload>((resolve) => socket.once(name, resolve));
