import { updateMember } from "~/features/accounts/index.server";
import { withPhotos } from "~/platform/media/photos.server";
import { defineOperation, signedIn } from "~/platform/operation.server";
import { replaceAvatar } from "./avatar.server";
import { setCategories } from "./categories.server";
import { LANGUAGES } from "./languages";
import { noteActivity } from "./profile-row.server";
import { chosenCategories, profileSchema } from "./schema";
import { replaceSocialLinks } from "./social-links.server";

export const saveProfile = defineOperation({
  input: profileSchema,
  access: signedIn,
  limit: { name: "profile changes", most: 60, seconds: 3600 },
  run: ({ services, viewer, uploads = [] }, input) =>
    withPhotos(services, uploads, "avatar", ([photo]) =>
      services.transact(async (tx) => {
        // A username is chosen once, so that links and mentions keep leading to the same member.
        const username = viewer.username ? undefined : input.username;
        const changesAvatar = photo || input.removeAvatar;
        const refusal =
          (await updateMember(tx, viewer.id, { fullName: input.fullName, username })) ??
          (changesAvatar ? await replaceAvatar(tx, viewer.id, photo ?? null) : undefined);
        if (refusal) return refusal;

        const languages = LANGUAGES.filter((name) => input.languages.includes(name)).join(",");
        await tx.db
          .updateTable("profiles")
          .set({ bio: input.bio, city: input.city, languages })
          .where("member_id", "=", viewer.id)
          .execute();
        await replaceSocialLinks(tx, viewer.id, input);
        await noteActivity(tx, viewer.id);

        // Last, because it also totals the followers and announces the whole change.
        await setCategories(tx, viewer.id, chosenCategories(input));
        return undefined;
      }),
    ),
});
