import { redirect, type TypedResponse } from "@remix-run/node";
import { sameSitePath, withQuery } from "~/common/paths";
import type { Refusal, RefusalCode } from "~/platform/refusal.server";
import type { Services } from "~/platform/services.server";
import { randomToken } from "~/platform/tokens.server";
import type { Notice } from "~/ui/shell-context";
import { cookies } from "./cookies.server";

export const REFUSAL_STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  "sign-in": 401,
  forbidden: 403,
  "age-unknown": 403,
  "not-found": 404,
  conflict: 409,
  "rate-limited": 429,
  unavailable: 503,
};

/** Throw it to show the error page with this message. */
export function problem(status: number, message: string): Response {
  return new Response(message, {
    status,
    headers: { "Content-Type": "text/plain; charset=utf-8" },
  });
}

export function notFound(message: string = ""): Response {
  return problem(404, message);
}

/** Sends the visitor to give what is missing and come back, or else shows the error page. */
export function refusalResponse(visit: { request: Request; url: URL }, refusal: Refusal): Response {
  const here = visit.url.pathname + visit.url.search;
  const returnTo = visit.request.method === "GET" ? here : referringPath(visit.request, here);

  if (refusal.refused === "sign-in") return redirect(withQuery("/auth/login", { returnTo }));
  if (refusal.refused === "age-unknown") return redirect(withQuery("/dashboard/age", { returnTo }));
  return problem(REFUSAL_STATUS[refusal.refused], refusal.message);
}

/** The page that a form was on: its `returnTo` field, or else the referring page. */
export function backPath(
  post: { request: Request; form: FormData },
  fallback: string = "/dashboard",
): string {
  return sameSitePath(post.form.get("returnTo"), referringPath(post.request, fallback));
}

function referringPath(request: Request, fallback: string): string {
  return sameSitePath(request.headers.get("Referer")?.replace(/^\w+:\/\/[^/]+/, ""), fallback);
}

/** True for a form that the browser sent itself, and false for one that script sent. */
export function wantsPage({ request }: { request: Request }): boolean {
  return request.headers.get("Accept")?.includes("text/html") ?? false;
}

export async function redirectWithNotice(
  { services }: { services: Services },
  to: string,
  message: string,
  { tone = "success", cookie }: { tone?: Notice["tone"]; cookie?: string } = {},
): Promise<TypedResponse<never>> {
  const notice: Notice = { id: randomToken(6), tone, message };
  const headers = new Headers({ "Set-Cookie": await cookies(services).notice.serialize(notice) });
  if (cookie) headers.append("Set-Cookie", cookie);
  return redirect(to, { headers });
}
