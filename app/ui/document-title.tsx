import { useMatches } from "@remix-run/react";
import { useContext, type ReactElement } from "react";
import { isRouteErrorResponse, UNSAFE_DataRouterStateContext } from "react-router-dom";
import type { FormReply } from "./form/use-operation-form";
import type { Shell } from "./shell-context";

/** Exported from a route as `handle`. The title may be made from its loader's data. */
export interface PageHandle<Data = never> {
  title: string | ((data: Data) => string);
}

export const ERROR_PREFIX = "Error: ";

/** Remix's `meta` cannot see an action's reply, and a form in error must say so in the title. */
export function DocumentTitle(): ReactElement {
  const matches = useMatches();
  const state = useContext(UNSAFE_DataRouterStateContext);

  const siteName = (matches[1]?.data as Shell | undefined)?.siteName;
  const replies: (FormReply | null)[] = Object.values(state?.actionData ?? {});
  const prefix = replies.some((reply) => reply?.result?.status === "error") ? ERROR_PREFIX : "";

  function pageTitle(): string | undefined {
    const [error] = Object.values(state?.errors ?? {});
    if (error)
      return isRouteErrorResponse(error) && error.status === 404
        ? "Page not found"
        : "There is a problem";

    const page = matches.findLast((match) => match.handle);
    const title = (page?.handle as PageHandle<unknown> | undefined)?.title;
    return typeof title === "function" ? title(page?.data) : title;
  }

  return <title>{prefix + [pageTitle(), siteName].filter(Boolean).join(" · ")}</title>;
}
