import { randomUUID } from "node:crypto";
import type { z } from "zod";
import { followMember, requestConnection } from "~/features/network/index.server";
import { plainText } from "~/features/posts/card";
import { createPost } from "~/features/posts/create-post.server";
import { feedFor } from "~/features/posts/feed.server";
import type { Upload } from "~/platform/media/uploads.server";
import { succeed } from "~/platform/operation.server";
import type { Services } from "~/platform/services.server";
import type { Viewer } from "~/platform/viewer.server";
import { sample } from "../../support/files";
import { openProduct, upload } from "../../support/product";

type Details = Partial<z.input<typeof createPost.input>>;

export const photo = (name = "sideways-with-gps.jpg") => upload("photos", sample(name));

/** Short ways to set a scene, on a product or on a running site. */
export function sceneOn(services: Services) {
  const as = (viewer: Viewer, uploads?: Upload[]) => ({ services, viewer, uploads });

  const feed = (viewer: Viewer, path = "/dashboard/posts?tab=following") =>
    feedFor(services, { viewerId: viewer.id, url: new URL(path, "http://site") });

  return {
    feed,
    captions: async (viewer: Viewer, path?: string) =>
      (await feed(viewer, path)).items.map((card) => plainText(card.text)),
    async post(author: Viewer, body: string, details: Details = {}, uploads?: Upload[]) {
      const input = { body, submissionKey: randomUUID(), ...details };
      return (await succeed(createPost, as(author, uploads), input)).id;
    },
    follow: (follower: Viewer, followed: Viewer) =>
      succeed(followMember, as(follower), { memberId: followed.id }),
    async connect(one: Viewer, other: Viewer) {
      await succeed(requestConnection, as(one), { memberId: other.id });
      await succeed(requestConnection, as(other), { memberId: one.id });
    },
    notifications: (member: Viewer) =>
      services.db
        .selectFrom("notifications")
        .select(["type", "subtype"])
        .where("member_id", "=", member.id)
        .where("type", "in", ["post_interaction", "status_update"])
        .orderBy("id")
        .execute()
        .then((rows) => rows.map((row) => row.subtype || row.type)),
  };
}

export async function openScene() {
  const product = await openProduct({ RATE_LIMIT_SCALE: "100" });
  const asha = await product.member("Asha Rao");
  const bela = await product.member("Bela Das");
  const chand = await product.member("Chand Gill");
  return { ...product, ...sceneOn(product.services), asha, bela, chand };
}
