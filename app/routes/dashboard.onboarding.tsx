import { redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { Wizard } from "~/features/onboarding/components/wizard";
import { stepPath } from "~/features/onboarding/paths";
import { STEP_TITLES, stepField } from "~/features/onboarding/schema";
import {
  answersSoFar,
  saveCategories,
  saveInstagram,
  savePersonalInformation,
  skipStep,
} from "~/features/onboarding/steps.server";
import { byIntent, memberAction, type FormPost } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { redirectWithNotice } from "~/http/responses.server";
import { press, submit } from "~/http/submit.server";
import type { PageHandle } from "~/ui/document-title";

export const handle: PageHandle<{ step: number }> = {
  title: ({ step }) => STEP_TITLES[step - 1] ?? "",
};

export const loader = memberLoader(async ({ services, viewer, url }) => {
  if (viewer.onboardingStep === null) throw redirect("/dashboard");
  const step = stepField.catch(viewer.onboardingStep).parse(url.searchParams.get("step"));
  return { step, answers: await answersSoFar(services, viewer) };
});

function goOn(post: FormPost): (outcome: { next: number | null }) => Response | Promise<Response> {
  return ({ next }) =>
    next
      ? redirect(stepPath(next))
      : redirectWithNotice(post, "/dashboard", `Welcome to ${post.services.config.SITE_NAME}.`);
}

export const action = memberAction(
  byIntent({
    categories: (post) => submit(post, saveCategories, goOn(post)),
    personal: (post) => submit(post, savePersonalInformation, goOn(post)),
    instagram: (post) => submit(post, saveInstagram, goOn(post)),
    skip: (post) => press(post, skipStep, goOn(post)),
  }),
);

export default function Onboarding(): ReactElement {
  return <Wizard {...useLoaderData<typeof loader>()} />;
}
