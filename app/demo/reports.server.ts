import { HOUR } from "~/common/time";
import { fileReport } from "~/features/reports.server";
import type { Viewer } from "~/platform/viewer.server";
import type { Demo } from "./demo.server";

export async function seedReports(demo: Demo): Promise<void> {
  const [reporter, reported] = demo.members.slice(17) as [Viewer, Viewer];

  demo.travelTo(demo.today - 5 * HOUR);
  await demo.act(reporter, fileReport, {
    kind: "profile",
    subjectId: reported.id,
    reason: "impersonation",
    note: "This bio is copied word for word from another member's profile.",
  });
}
