import { redirect } from "@remix-run/node";
import type { ReactElement } from "react";
import { sameSitePath } from "~/common/paths";
import { giveAge } from "~/features/accounts/give-age.server";
import { ADULT_AGE, ageSchema } from "~/features/accounts/schema";
import { memberAction } from "~/http/action.server";
import { memberLoader } from "~/http/loader.server";
import { submit } from "~/http/submit.server";
import { DialogPage } from "~/ui/dialog";
import type { PageHandle } from "~/ui/document-title";
import { Form, Submit } from "~/ui/form/form";
import { TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";

export const handle: PageHandle = { title: "How old are you?" };

const goOn = (url: URL): Response =>
  redirect(sameSitePath(url.searchParams.get("returnTo"), "/dashboard"));

export const loader = memberLoader(({ viewer, url }) =>
  viewer.adultAt === null ? null : goOn(url),
);

export const action = memberAction((post) => submit(post, giveAge, () => goOn(post.url)));

export default function Age(): ReactElement {
  const form = useOperationForm(ageSchema);

  return (
    <DialogPage title="How old are you?">
      <Form form={form}>
        <p className="text-muted">
          Mentoring, payments, public pages and public posts are for members aged {ADULT_AGE} or
          more.
        </p>
        <TextField
          field={form.fields.age}
          label="Age"
          inputMode="numeric"
          autoComplete="off"
          hint="Other members never see it. You cannot change it afterwards."
        />
        <Submit>Continue</Submit>
      </Form>
    </DialogPage>
  );
}
