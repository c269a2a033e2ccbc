import sharp from "sharp";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import {
  findProfile,
  peopleByIds,
  saveProfile,
  type Profile,
} from "~/features/profiles/index.server";
import { audienceText } from "~/features/profiles/components/audience-text";
import { openMediaFile, type MediaFile } from "~/platform/media/library.server";
import { sample } from "../../support/files";
import { fillProfile } from "../../support/network";
import { openProduct, upload } from "../../support/product";

async function scene(details = {}) {
  const product = await openProduct();
  const asha = await product.member("Asha Rao", details);
  return {
    product,
    asha,
    save: (input: Parameters<typeof fillProfile>[2], picture?: string) =>
      product.attempt(
        asha,
        saveProfile,
        { fullName: "Asha Rao", ...input },
        picture ? [upload("avatar", sample(picture))] : [],
      ),
    read: async () => (await findProfile(product.db, asha.id, asha.id)) as Profile,
    audience: async () => audienceText((await peopleByIds(product.db, [asha.id]))[0]),
  };
}

test("a profile typed the way people type is stored clean", async () => {
  const { save, read, audience } = await scene();

  await save({
    fullName: "  Asha   R. Rao ",
    bio: " Food\r\nand travel ",
    city: " Pune ",
    languages: ["Tamil", "English", "Tamil"],
    categories: ["Travel"],
    customCategories: "food, #Kathak, travel",
    instagram: { link: "https://www.instagram.com/Asha.Rao?igsh=abc", followers: "1,20,000" },
    youtube: { link: " @AshaCooks ", followers: "40K subscribers" },
    twitter: { link: "  ", followers: " " },
  });

  expect(await read()).toMatchObject({
    name: "Asha R. Rao",
    bio: "Food\nand travel",
    city: "Pune",
    languages: ["English", "Tamil"],
    categories: ["Foodie", "Kathak", "Travel"],
    accounts: [
      { url: "https://www.instagram.com/asha.rao", followers: 120_000, source: "self-reported" },
      { url: "https://www.youtube.com/@ashacooks", followers: 40_000, source: "self-reported" },
    ],
  });
  expect(await audience()).toBe("120k Instagram followers, 160k in all · self-reported");
});

test("a member who gives no follower count is shown with none", async () => {
  const { save, audience } = await scene();
  await save({ instagram: { link: "@asha" } });
  expect(await audience()).toBeNull();
});

test("a verified count stays verified until the member changes it or its link", async () => {
  const { product, save, audience } = await scene();
  const verify = () =>
    product.services.transact(({ db }) =>
      db.updateTable("social_links").set({ followers_source: "verified" }).execute(),
    );

  await save({ instagram: { link: "@asha", followers: "500" } });
  await verify();
  await save({ bio: "New", instagram: { link: "@asha", followers: "500" } });
  expect(await audience()).toBe("500 Instagram followers · verified");

  await save({ instagram: { link: "@asha", followers: "900" } });
  expect(await audience()).toBe("900 Instagram followers · self-reported");

  await verify();
  await save({ instagram: { link: "@other", followers: "900" } });
  expect(await audience()).toBe("900 Instagram followers · self-reported");
});

test.each([
  [{ fullName: "  " }, "fullName", "Enter your full name"],
  [{ bio: "क्षि".repeat(301) }, "bio", "at most 300 characters"],
  [{ city: "x".repeat(61) }, "city", "at most 60 characters"],
  [{ instagram: { link: "@asha", followers: "many" } }, "instagram.followers", "like 850, 40k"],
  [{ instagram: { link: "@asha", followers: "-5" } }, "instagram.followers", "like 850, 40k"],
  [{ youtube: { followers: "40k" } }, "youtube.link", "Add your YouTube link"],
  [{ facebook: { link: "javascript:alert(1)" } }, "facebook.link", "valid URL"],
])("%j is refused on its field", async (input, field, message) => {
  const { save } = await scene();
  expect(await save(input)).toMatchObject({ field, message: expect.stringContaining(message) });
});

test("a username can be set once, and not to one that is taken", async () => {
  const { product, save, read } = await scene({ username: undefined });
  const bina = await product.member("Bina Das", { username: "bina" });

  expect(await save({ username: "@Bina", bio: "Not saved" })).toMatchObject({ field: "username" });
  expect(await read()).toMatchObject({ username: null, bio: "" });

  await save({ username: " @Asha.Rao " });
  expect((await read()).username).toBe("asha.rao");

  await fillProfile(product.services, bina, { username: "someone.else" });
  expect((await findProfile(product.db, bina.id, bina.id))?.username).toBe("bina");
});

test.each(["sideways-with-gps.jpg", "heic-named-as.JPG"])(
  "%s makes an upright, square picture with no location",
  async (name) => {
    const { product, asha, save, read } = await scene();
    await save({}, name);

    const file = await openMediaFile(product.services, asha, {
      id: (await read()).avatarId as string,
      file: "320.webp",
    });
    const picture = sharp(await buffer((file as MediaFile).read()));
    const { width, height, exif } = await picture.metadata();
    expect([height, exif]).toEqual([width, undefined]);

    const pixels = await picture.resize(4, 4).removeAlpha().raw().toBuffer();
    const strongest = (at: number) =>
      [...pixels.subarray(at * 3, at * 3 + 3)].findIndex(
        (value, _, all) => value === Math.max(...all),
      );
    expect([strongest(0), strongest(3), strongest(13)]).toEqual([0, 1, 2]);
  },
);

test("a picture stays through other edits and a damaged upload, and goes when replaced or removed", async () => {
  const { product, save, read } = await scene();
  const stored = async () =>
    (await product.db.selectFrom("media").select("id").execute()).map(({ id }) => id);

  await save({}, "sideways-with-gps.jpg");
  const [first] = await stored();
  await save({ bio: "Edited" });
  expect(await save({}, "cut-short.jpg")).toMatchObject({
    field: "avatar",
    message: expect.stringContaining("damaged"),
  });
  expect(await read()).toMatchObject({ avatarId: first, bio: "Edited" });

  await save({}, "part transparent (1).png");
  expect(await stored()).toEqual([(await read()).avatarId]);
  await product.runJobs();
  expect(await product.services.storage.size(first, "320.webp")).toBeNull();

  await save({ removeAvatar: true });
  expect([(await read()).avatarId, await stored()]).toEqual([null, []]);
});
