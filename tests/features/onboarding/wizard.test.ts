import { expect, test } from "vitest";
import { viewerById } from "~/features/accounts/index.server";
import {
  answersSoFar,
  saveCategories,
  saveInstagram,
  savePersonalInformation,
  skipStep,
} from "~/features/onboarding/steps.server";
import { openProduct } from "../../support/product";

async function newMember() {
  const product = await openProduct();
  const viewer = await product.member("Asha Rao", {
    onboarded: false,
    age: undefined,
    username: undefined,
  });
  const current = () => viewerById(product.db, viewer.id);
  return {
    ...product,
    viewer,
    current,
    answers: async () => answersSoFar(product.services, await current()),
  };
}

test("custom categories are kept, and never duplicate another", async () => {
  const { act, viewer, answers } = await newMember();
  await act(viewer, saveCategories, {
    categories: ["Travel"],
    customCategories: " travel, Kathak ,KATHAK,, fashion",
  });
  expect((await answers()).categories).toEqual(["Kathak", "Style", "Travel"]);
});

test.each([
  [
    saveCategories,
    { customCategories: " , " },
    "Please select at least one category or enter a custom one",
  ],
  [savePersonalInformation, { fullName: " " }, "Please enter your full name or age"],
  [savePersonalInformation, { age: "0" }, "Please enter a valid age"],
  [savePersonalInformation, { age: "old" }, "Please enter a valid age"],
  [savePersonalInformation, { age: "12" }, "You must be 13 or older to use Sabo"],
  [saveInstagram, { instagram: " " }, "Please enter a valid Instagram URL"],
  [saveInstagram, { instagram: "not a link" }, "Please enter a valid URL"],
  [saveInstagram, { instagram: "javascript:alert(1)" }, "Please enter a valid URL"],
  [saveInstagram, { instagram: "instagram.com/.asha" }, "Please enter a valid URL for instagram"],
  [
    saveInstagram,
    { instagram: "https://instagram.com/p/abc/" },
    "Please enter a valid URL for instagram",
  ],
  [
    saveInstagram,
    { instagram: "https://instagram.com.example.test/asha" },
    "Please enter a valid URL for instagram",
  ],
])("mistake %# gets its message", async (operation, input, message) => {
  const { attempt, viewer, current } = await newMember();
  expect(await attempt(viewer, operation, input)).toMatchObject({ message });
  expect((await current()).onboardingStep).toBe(1);
});

test.each([
  "@Asha.Rao",
  "asha.rao",
  " instagram.com/asha.rao/ ",
  "https://www.instagram.com/asha.rao?igsh=MXd3",
])("%j is Asha's Instagram", async (instagram) => {
  const { act, viewer, answers } = await newMember();
  await act(viewer, saveInstagram, { instagram });
  expect((await answers()).instagram).toBe("https://www.instagram.com/asha.rao");
});

test("a username is unique in any letter case, and is set once", async () => {
  const { act, attempt, member, viewer, current } = await newMember();
  await member("Bela Das", { username: "bela" });

  expect(
    await attempt(viewer, savePersonalInformation, { age: "21", username: "@Bela" }),
  ).toMatchObject({ field: "username" });
  await act(viewer, savePersonalInformation, { age: "21", username: "@Asha" });
  await act(await current(), savePersonalInformation, { age: "21", username: "another" });
  expect(await current()).toMatchObject({ username: "asha", name: "Asha Rao" });
});

test("a mistyped age can be corrected only until the wizard is finished", async () => {
  const { act, attempt, viewer, current, answers } = await newMember();
  await act(viewer, savePersonalInformation, { age: "51" });
  await act(await current(), savePersonalInformation, { age: "15" });
  await act(viewer, skipStep, { step: 3 });

  expect(await attempt(await current(), savePersonalInformation, { age: "25" })).toMatchObject({
    refused: "forbidden",
  });
  expect((await answers()).age).toBe(15);
});
