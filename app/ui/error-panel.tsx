import { isRouteErrorResponse, useLocation, useRouteError } from "@remix-run/react";
import { useContext, type ReactElement } from "react";
import { Icon } from "./icon";
import { ShellContext } from "./shell-context";

interface Explanation {
  title: string;
  text: string;
  canRetry?: boolean;
}

function explain(error: unknown): Explanation {
  if (isRouteErrorResponse(error)) {
    const text =
      typeof error.data === "string" && !error.data.startsWith("Error:") ? error.data : "";
    if (error.status === 404) {
      return {
        title: "Page not found",
        text: text || "The link may be wrong, or what it led to may be private or removed.",
      };
    }
    if (error.status === 401)
      return { title: "Authentication Required", text: "Please log in again to continue." };
    if (error.status === 403) return { title: "Not allowed", text };
    if (text) return { title: "That did not work", text, canRetry: true };
  }
  // Browsers word a failed fetch differently, but all throw a TypeError.
  if (error instanceof TypeError && /fetch|network|load failed/i.test(error.message)) {
    return {
      title: "Connection Problem",
      text: "Please check your internet connection and try again.",
      canRetry: true,
    };
  }
  return { title: "Something went wrong", text: "An unexpected error occurred.", canRetry: true };
}

export function ErrorPanel(): ReactElement {
  const { title, text, canRetry } = explain(useRouteError());
  const { pathname, search } = useLocation();
  const shell = useContext(ShellContext);

  return (
    <div className="flex flex-col items-center gap-3 py-16 text-center">
      <span className="mb-2 grid size-16 place-items-center rounded-full bg-berry-soft text-berry">
        <Icon name={canRetry ? "circle-alert" : "compass"} className="size-8" />
      </span>
      <h1>{title}</h1>
      <p className="max-w-md text-muted">{text}</p>
      <div className="mt-3 flex flex-wrap justify-center gap-3">
        {canRetry && (
          <a
            href={pathname.replace(/^\/+/, "/") + search}
            data-reload
            className="button button-primary"
          >
            Try Again
          </a>
        )}
        <a
          href={shell?.viewer ? "/dashboard" : "/"}
          className={canRetry ? "button" : "button button-primary"}
        >
          Go to Home
        </a>
      </div>
      {shell?.contactEmail && (
        <a href={`mailto:${shell.contactEmail}`} className="link mt-2 text-sm">
          Contact support
        </a>
      )}
    </div>
  );
}
