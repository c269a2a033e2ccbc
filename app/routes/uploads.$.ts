import { memberLoader } from "~/http/loader.server";

// The body is a piece of a file rather than a form, so `answerTus` checks the CSRF token itself.
export const loader = memberLoader(async (visit) => {
  const { answerTus } = await import("~/http/tus.server");
  return answerTus(visit);
});

export const action = loader;
