import type { z } from "zod";
import { requestConnection } from "~/features/network/index.server";
import { saveProfile } from "~/features/profiles/index.server";
import type { profileSchema } from "~/features/profiles/schema";
import type { Upload } from "~/platform/media/uploads.server";
import { succeed } from "~/platform/operation.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";

export const ask = (services: Services, from: Viewer, to: Viewer) =>
  succeed(requestConnection, { services, viewer: from }, { memberId: to.id });

export async function connect(services: Services, one: Viewer, other: Viewer) {
  await ask(services, one, other);
  await ask(services, other, one);
}

/** Saves the whole profile form, so whatever is not given is cleared. */
export const fillProfile = (
  services: Services,
  viewer: Viewer,
  details: Partial<z.input<typeof profileSchema>>,
  uploads?: Upload[],
) => succeed(saveProfile, { services, viewer, uploads }, { fullName: viewer.name, ...details });
