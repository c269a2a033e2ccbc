import { z } from "zod";
import { optionalLineField, optionalTextField } from "~/common/fields";
import { revisionField } from "./fields";

export const LONGEST_ABOUT = 150;
export const LONGEST_HIGHLIGHT = 80;
export const HIGHLIGHT_FIELDS = ["highlight1", "highlight2", "highlight3", "highlight4"] as const;

const highlightField = optionalLineField({ label: "A highlight", most: LONGEST_HIGHLIGHT });

export const aboutSchema = z.object({
  about: optionalTextField({ label: "About", most: LONGEST_ABOUT }),
  highlight1: highlightField,
  highlight2: highlightField,
  highlight3: highlightField,
  highlight4: highlightField,
  revision: revisionField,
});
