import { compactTextIndex } from "~db/full-text";
import { HOUR } from "~/common/time";
import { defineJob } from "~/platform/jobs/job.server";

export const compactIndexes = defineJob({
  name: "compact-search-indexes",
  every: 6 * HOUR,
  async run({ transact }, _, { signal }) {
    for (const index of ["member_words", "post_words"] as const) {
      let steps = 0;
      while (await transact(({ db }) => compactTextIndex(db, index, steps++ === 0))) {
        signal.throwIfAborted();
      }
    }
  },
});

export const forgetUnusedHashtags = defineJob({
  name: "forget-unused-hashtags",
  every: HOUR,
  async run({ transact }) {
    await transact(({ db }) =>
      db
        .deleteFrom("known_hashtags")
        .where(({ not, exists, selectFrom }) =>
          not(
            exists(
              selectFrom("post_hashtags")
                .select("post_id")
                .whereRef("post_hashtags.tag", "=", "known_hashtags.tag"),
            ),
          ),
        )
        .execute(),
    );
  },
});
