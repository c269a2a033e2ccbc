import { DAY } from "~/common/time";
import { saveGuide } from "~/features/resources/index.server";
import type { Demo } from "./demo.server";
import { GUIDES } from "./guide-texts";

export async function seedResources({ admin, act, today, travelTo }: Demo): Promise<void> {
  for (const [index, guide] of [...GUIDES.entries()].reverse()) {
    travelTo(today - (2 + index * 6) * DAY);
    await act(admin, saveGuide, { ...guide, submissionKey: `demo-${index}`, state: "published" });
  }

  await act(admin, saveGuide, {
    title: "Planning for the festival season",
    category: "Growth",
    summary: "Brands book their Diwali campaigns months ahead.",
    markdown:
      "## Start in August\n\nList the brands that you already use, and pitch one idea to each.",
    submissionKey: "demo-draft",
    state: "draft",
  });
}
