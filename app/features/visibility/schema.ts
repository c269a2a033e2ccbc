import { z } from "zod";
import { idField } from "~/common/fields";

export const memberSchema = z.object({ memberId: idField });
