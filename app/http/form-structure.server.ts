import { z } from "zod";

const FIELD_NAME = /^[\w-]{1,64}(\.[\w-]{1,64}|\[\d{0,3}\]){0,6}$/;
/** A list is as long as its highest index, however few of its rows were sent. */
const MOST_SUM_OF_INDEXES = 200_000;
const LONGEST_INTENT = 2000;

const fieldName = z.string().regex(FIELD_NAME);
const index = z.number().int().nonnegative().optional();

const intent = z.object({
  type: z.enum(["insert", "remove", "reorder", "validate"]),
  payload: z.object({ name: fieldName, index, from: index, to: index }),
});
const state = z.object({ validated: z.record(fieldName.or(z.literal("")), z.boolean()) }).strict();

/** Conform builds objects and lists from names, so their depth and indexes are bounded. */
export function isFieldName(name: string): boolean {
  return FIELD_NAME.test(name);
}

/** Throws on a form that Conform, which trusts its own fields, would blow up or fail to render. */
export function checkStructure(form: FormData): void {
  const indexes = [...form.keys()].join().match(/(?<=\[)\d+/g) ?? [];
  z.number()
    .max(MOST_SUM_OF_INDEXES)
    .parse(indexes.reduce((sum, digits) => sum + Number(digits), 0));

  const [pressed, kept] = [form.get("__intent__"), form.get("__state__")];
  if (pressed) intent.parse(JSON.parse(z.string().max(LONGEST_INTENT).parse(pressed)));
  if (kept) state.parse(JSON.parse(String(kept)));
}
