import type { ReactElement } from "react";
import { Form, Submit } from "~/ui/form/form";
import { EmailField, PasswordField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { changeEmailSchema, changePasswordSchema, SHORTEST_PASSWORD } from "../schema";

export function ChangeEmailForm(): ReactElement {
  const form = useOperationForm(changeEmailSchema, { intent: "change-email" });
  return (
    <Form form={form} className="flex max-w-sm flex-col gap-4">
      <EmailField field={form.fields.email} label="New email address" />
      <PasswordField
        field={form.fields.password}
        label="Your password"
        autoComplete="current-password"
      />
      <Submit className="button self-start">Change email address</Submit>
    </Form>
  );
}

export function ChangePasswordForm(): ReactElement {
  const form = useOperationForm(changePasswordSchema, { intent: "change-password" });
  return (
    <Form form={form} className="flex max-w-sm flex-col gap-4">
      <PasswordField
        field={form.fields.currentPassword}
        label="Current password"
        autoComplete="current-password"
      />
      <PasswordField
        field={form.fields.newPassword}
        label="New password"
        hint={`${SHORTEST_PASSWORD} characters or more. Your other devices will be logged out.`}
        autoComplete="new-password"
      />
      <Submit className="button self-start">Change password</Submit>
    </Form>
  );
}
