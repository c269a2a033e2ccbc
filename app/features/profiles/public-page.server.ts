import { z } from "zod";
import { adult } from "~/features/accounts/index.server";
import { defineOperation, signedIn, type Caller } from "~/platform/operation.server";
import { refuse } from "~/platform/refusal.server";
import type { Viewer } from "~/platform/viewer.server";

export const openPublicPage = defineOperation({
  input: z.object({}),
  access: adult("A public page"),
  run: async (caller) =>
    caller.viewer.username
      ? storePublicPage(caller, 1)
      : refuse("invalid", "Choose a username first: it is your public page's address."),
});

export const closePublicPage = defineOperation({
  input: z.object({}),
  access: signedIn,
  run: (caller) => storePublicPage(caller, 0),
});

function storePublicPage({ services, viewer }: Caller<Viewer>, isPublic: 0 | 1): Promise<void> {
  return services.transact(async ({ db }) => {
    await db
      .updateTable("profiles")
      .set({ is_public: isPublic })
      .where("member_id", "=", viewer.id)
      .execute();
  });
}
