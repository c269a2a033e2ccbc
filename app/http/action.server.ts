import type { ActionFunctionArgs } from "@remix-run/node";
import { removeFiles } from "~/platform/media/uploads.server";
import { anyone, signedIn, type AccessRule } from "~/platform/operation.server";
import type { Viewer } from "~/platform/viewer.server";
import { cookies } from "./cookies.server";
import { readForm, type PostedForm, type UploadRules } from "./read-form.server";
import { problem } from "./responses.server";
import { admit, type Visit } from "./visit.server";

export type FormPost<Who extends Viewer | null = Viewer> = Omit<Visit<Who>, "uploads"> & PostedForm;

type Handler<Who extends Viewer | null> = (post: FormPost<Who>) => Promise<Response>;
type Action = (args: ActionFunctionArgs) => Promise<Response>;

/** Checks the rule before reading the body, and the CSRF token before calling the handler. */
export function guardedAction<Who extends Viewer | null>(
  rule: AccessRule<Who>,
  handle: Handler<Who>,
  uploadRules: UploadRules = {},
): Action {
  return async (args) => {
    const visit = await admit(args, rule);
    const posted = await readForm(visit.request, visit.services.config, uploadRules);
    try {
      await checkCsrf(visit, posted.form);
      return await handle({
        ...visit,
        ...posted,
        userAgent: visit.request.headers.get("User-Agent") ?? "",
      });
    } finally {
      await removeFiles(posted.uploads.map((upload) => upload.path));
    }
  };
}

export function memberAction(handle: Handler<Viewer>, uploadRules?: UploadRules): Action {
  return guardedAction(signedIn, handle, uploadRules);
}

export function publicAction(handle: Handler<Viewer | null>): Action {
  return guardedAction(anyone, handle);
}

/** Chooses by the form's `intent`. A button's own intent wins over a hidden field before it. */
export function byIntent<Who extends Viewer | null = Viewer>(
  handlers: Record<string, Handler<Who>>,
): Handler<Who> {
  return (post) => {
    const intent = String(post.form.getAll("intent").at(-1));
    const handle = Object.hasOwn(handlers, intent) ? handlers[intent] : undefined;
    if (!handle) throw problem(400, "This page cannot do that. Go back, reload and try again.");
    return handle(post);
  };
}

export async function checkCsrf(
  { services, request }: Visit<Viewer | null>,
  form: FormData,
): Promise<void> {
  const { APP_URL } = services.config;
  try {
    await cookies(services).csrf.validate(form, request.headers);
  } catch {
    const needsHttps = APP_URL.startsWith("https:") && !request.headers.has("Cookie");
    const hint = needsHttps ? ` Cookies work only at the address set in APP_URL, ${APP_URL}.` : "";
    throw problem(
      403,
      `This form has expired, or cookies are off. Go back, reload the page and try again.${hint}`,
    );
  }
}
