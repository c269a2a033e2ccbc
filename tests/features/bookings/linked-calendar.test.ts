import { expect, test } from "vitest";
import { HOUR } from "~/common/time";
import { declineRequest } from "~/features/bookings/answer-request.server";
import { storeBusyTimes } from "~/features/mentoring/calendars/sync-calendars.server";
import { MANUAL, openBookings, TEN } from "../../support/bookings";

test("an event that clashes with a request still blocks its slot once the request is declined", async () => {
  const scene = await openBookings(MANUAL);
  const bookingId = await scene.book();

  await scene.services.transact(async (tx) => {
    const { id } = await tx.db
      .insertInto("linked_calendars")
      .values({ member_id: scene.mentor.id, kind: "address", label: "Home", secret: "" })
      .returning("id")
      .executeTakeFirstOrThrow();
    await storeBusyTimes(tx, { id, memberId: scene.mentor.id }, [{ start: TEN, end: TEN + HOUR }]);
  });
  await scene.act(scene.mentor, declineRequest, { bookingId });

  expect(await scene.tryBook()).toMatchObject({ refused: "conflict", field: "start" });
});
