import { z } from "zod";
import { ageOf, recordAge, updateMember } from "~/features/accounts/index.server";
import {
  categoriesOf,
  setCategories,
  setSocialLink,
  socialLinkOf,
} from "~/features/profiles/index.server";
import { chosenCategories } from "~/features/profiles/schema";
import { defineOperation, signedIn, type AccessRule } from "~/platform/operation.server";
import { isRefusal, refuse } from "~/platform/refusal.server";
import type { Services } from "~/platform/services.server";
import type { Transaction } from "~/platform/transaction.server";
import type { Viewer } from "~/platform/viewer.server";
import {
  categoriesSchema,
  instagramSchema,
  personalSchema,
  STEP_TITLES,
  stepField,
} from "./schema";

export interface Answers {
  categories: string[];
  fullName: string;
  age: number | null;
  username: string | null;
  instagram: string | null;
}

export async function answersSoFar({ db, now }: Services, viewer: Viewer): Promise<Answers> {
  return {
    categories: await categoriesOf(db, viewer.id),
    fullName: viewer.name,
    age: ageOf(viewer, now()),
    username: viewer.username,
    instagram: (await socialLinkOf(db, viewer.id, "instagram")) ?? null,
  };
}

/** The wizard is the one place where an age can be corrected, so it closes for good. */
const stillOnboarding: AccessRule = (caller) =>
  caller.viewer?.onboardingStep === null
    ? refuse(
        "forbidden",
        "You have finished setting up. Edit your profile to change these details.",
      )
    : signedIn(caller);

const SAVE_FAILED = "Failed to update user information. Please try again.";

export const saveCategories = defineOperation({
  input: categoriesSchema,
  failure: SAVE_FAILED,
  access: stillOnboarding,
  run: ({ services, viewer }, input) =>
    services.transact(async (tx) => {
      await setCategories(tx, viewer.id, chosenCategories(input));
      return moveOn(tx, viewer, 1);
    }),
});

export const savePersonalInformation = defineOperation({
  input: personalSchema,
  failure: SAVE_FAILED,
  access: stillOnboarding,
  run: ({ services, viewer }, { fullName, age, username }) =>
    services.transact(async (tx) => {
      if (age !== undefined && age !== ageOf(viewer, tx.now)) {
        const recorded = await recordAge(tx, viewer.id, age, { correcting: true });
        if (isRefusal(recorded)) return recorded;
      }
      const change = {
        fullName: fullName || undefined,
        username: viewer.username ? undefined : username,
      };
      return (await updateMember(tx, viewer.id, change)) ?? moveOn(tx, viewer, 2);
    }),
});

export const saveInstagram = defineOperation({
  input: instagramSchema,
  failure: SAVE_FAILED,
  access: stillOnboarding,
  run: ({ services, viewer }, { instagram }) =>
    services.transact(async (tx) => {
      await setSocialLink(tx, viewer.id, "instagram", instagram);
      return moveOn(tx, viewer, 3);
    }),
});

export const skipStep = defineOperation({
  input: z.object({ step: stepField }),
  access: stillOnboarding,
  run: ({ services, viewer }, { step }) => services.transact((tx) => moveOn(tx, viewer, step)),
});

async function moveOn(
  tx: Transaction,
  viewer: Viewer,
  from: number,
): Promise<{ next: number | null }> {
  const next = from < STEP_TITLES.length ? from + 1 : null;
  await updateMember(tx, viewer.id, { onboardingStep: next });
  return { next };
}
