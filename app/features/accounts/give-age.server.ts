import { defineOperation, signedIn } from "~/platform/operation.server";
import { recordAge } from "./age.server";
import { ageSchema } from "./schema";

export const giveAge = defineOperation({
  input: ageSchema,
  access: signedIn,
  run: ({ services, viewer }, { age }) => services.transact((tx) => recordAge(tx, viewer.id, age)),
});
