import { expect, test } from "vitest";
import { writeReview } from "~/features/bookings/reviews/write-review.server";
import { followList } from "~/features/network/index.server";
import { loadProfilePage } from "~/features/profile-page/index.server";
import { findProfile, type Profile } from "~/features/profiles/index.server";
import { ANY_MEMBER, ANY_VISITOR, blockMember } from "~/features/visibility/index.server";
import type { Viewer } from "~/platform/viewer.server";
import { AFTER, openBookings } from "../../support/bookings";
import { openProduct, type Product } from "../../support/product";
import { photo, sceneOn } from "../posts/scene";

const url = new URL("http://site/");

async function read({ services }: Product, viewer: Viewer, owner: Viewer, readerId = viewer.id) {
  const profile = (await findProfile(services.db, viewer.id, owner.id)) as Profile;
  return loadProfilePage({ services, viewer, url }, profile, readerId);
}

test.each([
  ["a visitor", ANY_VISITOR],
  ["any member", ANY_MEMBER],
])("a profile read as %s hides the reviews that a block hides", async (_, readerId) => {
  const product = await openBookings();
  const { mentor, seeker } = product;
  const bookingId = await product.book();
  await product.passTo(AFTER);
  await product.act(seeker, writeReview, { bookingId, rating: 1, comment: "A rude review" });
  const reviews = async () => (await read(product, mentor, mentor, readerId)).reviews?.items;

  expect(await reviews()).toHaveLength(1);
  await product.act(mentor, blockMember, { memberId: seeker.id });
  expect(await reviews()).toEqual([]);
});

test("a full profile and follower list take as many queries as those with one row", async () => {
  const product = await openProduct();
  const { services, queries } = product;
  const { post, follow } = sceneOn(services);
  const [asha, viewer] = [await product.member("Asha Rao"), await product.member("Bina Das")];

  async function readBoth() {
    queries.length = 0;
    const { posts } = await read(product, viewer, asha);
    const followers = await followList({ services, viewer, url }, asha.id, "followers");
    return { rows: [posts.items.length, followers.items.length], queries: queries.length };
  }

  await post(asha, "One", {}, [photo()]);
  await follow(viewer, asha);
  const one = await readBoth();

  for (let count = 0; count < 11; count++) {
    await post(asha, `#post${count}`, {}, count < 2 ? [photo()] : []);
    await follow(await product.member("A Follower"), asha);
  }
  expect(await readBoth()).toEqual({ rows: [12, 12], queries: one.queries });
});
