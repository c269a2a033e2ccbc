import type { AppLoadContext, LoaderFunctionArgs } from "@remix-run/node";
import { FEATURES } from "~/features/index.server";
import { readConfig } from "~/platform/config.server";
import type { AccessRule, Caller } from "~/platform/operation.server";
import { isRefusal } from "~/platform/refusal.server";
import { openServices, type Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { viewerFromCookie } from "./cookies.server";
import { refusalResponse } from "./responses.server";

declare module "@remix-run/node" {
  interface AppLoadContext {
    /** Absent under `npm run preview`, which runs the pages without server.ts. */
    services?: Services;
    address?: string;
    /** Looked up once, for all of a request's loaders. */
    viewer?: Promise<Viewer | null>;
  }
}

export interface Visit<Who extends Viewer | null = Viewer> extends Caller<Who> {
  request: Request;
  url: URL;
  params: LoaderFunctionArgs["params"];
  /** Whether a socket server is running beside the pages. */
  live: boolean;
}

let previewServices: Promise<Services> | undefined;

async function servicesOf(context: AppLoadContext): Promise<Services> {
  return context.services ?? (previewServices ??= openServices(readConfig(process.env), FEATURES));
}

/** Finds who is asking, and throws the response that turns them away if the rule does. */
export async function admit<Who extends Viewer | null>(
  { request, params, context }: LoaderFunctionArgs,
  rule: AccessRule<Who>,
): Promise<Visit<Who>> {
  const services = await servicesOf(context);
  const visit = {
    services,
    viewer: await (context.viewer ??= viewerFromCookie(services, request.headers.get("Cookie"))),
    address: context.address,
    request,
    url: new URL(request.url),
    params,
    live: context.services !== undefined,
  };

  const viewer = rule(visit);
  if (isRefusal(viewer)) throw refusalResponse(visit, viewer);
  return { ...visit, viewer };
}
