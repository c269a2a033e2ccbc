import { pathToFileURL } from "node:url";
import { createRequestHandler, type GetLoadContextFunction } from "@remix-run/express";
import type { ServerBuild } from "@remix-run/node";
import express, { type RequestHandler } from "express";
import { projectPath } from "~/platform/project-root.server";
import type { Services } from "~/platform/services.server";
import { bySection } from "./sections.server";

export async function builtPages(services: Services): Promise<RequestHandler[]> {
  const build: ServerBuild = await import(pathToFileURL(projectPath("build/server/index.js")).href);
  const getLoadContext = loadContext(services);
  const assets = express.static(projectPath("build/client"), { immutable: true, maxAge: "1y" });
  const publicFiles = express.static(projectPath("build/client"), { maxAge: "1h" });

  return [
    (request, response, next) => {
      if (request.url.startsWith("/assets/")) assets(request, response, next);
      else if (/^\/(icons\/)?[\w-]+\.\w+$/.test(request.path)) publicFiles(request, response, next);
      else next();
    },
    bySection(build, (section) =>
      createRequestHandler({ build: section, mode: "production", getLoadContext }),
    ),
  ];
}

export async function livePages(services: Services): Promise<RequestHandler[]> {
  const { createServer } = await import("vite");
  const vite = await createServer({ root: projectPath(), server: { middlewareMode: true } });
  const build = (): Promise<ServerBuild> =>
    vite.ssrLoadModule("virtual:remix/server-build") as Promise<ServerBuild>;

  return [vite.middlewares, createRequestHandler({ build, getLoadContext: loadContext(services) })];
}

function loadContext(services: Services): GetLoadContextFunction {
  return (request, response) => {
    // Remix leaves the body of a refused post unread, which would stall the connection.
    if (request.method === "POST") {
      response.once("finish", () => request.removeAllListeners("data").resume());
    }
    return { services, address: request.ip };
  };
}
