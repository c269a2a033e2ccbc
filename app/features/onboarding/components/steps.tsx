import type { ReactElement } from "react";
import { CategoryPicker } from "~/features/profiles/components/category-picker";
import { Form, Submit } from "~/ui/form/form";
import { TextField } from "~/ui/form/text-fields";
import { useOperationForm } from "~/ui/form/use-operation-form";
import { stepPath } from "../paths";
import { categoriesSchema, instagramSchema, personalSchema, STEP_TITLES } from "../schema";
import type { Answers } from "../steps.server";

export function CategoriesStep({ answers }: { answers: Answers }): ReactElement {
  const form = useOperationForm(categoriesSchema, {
    intent: "categories",
    defaultValue: { categories: answers.categories },
  });

  return (
    <Form form={form} action={stepPath(1)}>
      <p className="text-muted">
        What do you make? Your categories decide who is recommended to you.
      </p>
      <CategoryPicker fields={form.fields} saved={answers.categories} />
      <StepButtons step={1} />
    </Form>
  );
}

export function PersonalStep({ answers }: { answers: Answers }): ReactElement {
  const { fullName, age, username } = answers;
  const form = useOperationForm(personalSchema, {
    intent: "personal",
    defaultValue: { fullName, age: age?.toString(), username },
  });

  return (
    <Form form={form} action={stepPath(2)}>
      <TextField field={form.fields.fullName} label="Full name" autoComplete="name" />
      <TextField
        field={form.fields.age}
        label="Age"
        hint="Other members never see it. Mentoring and public posts need 18 or more."
        inputMode="numeric"
        autoComplete="off"
        className="input max-w-28"
      />
      <TextField
        field={form.fields.username}
        label="Username"
        hint={
          username
            ? "Your username is set, and cannot be changed."
            : "How people mention and find you. You can choose it only once."
        }
        readOnly={username !== null}
        autoComplete="nickname"
        autoCapitalize="none"
        spellCheck={false}
        className="input read-only:bg-soft"
      />
      <StepButtons step={2} />
    </Form>
  );
}

export function InstagramStep({ answers }: { answers: Answers }): ReactElement {
  const form = useOperationForm(instagramSchema, {
    intent: "instagram",
    defaultValue: { instagram: answers.instagram },
  });

  return (
    <Form form={form} action={stepPath(3)}>
      <p className="text-muted">
        Add a link to your profile, so that other creators can see your work.
      </p>
      <TextField
        field={form.fields.instagram}
        label="Instagram profile URL"
        hint="Paste the link, or type @yourname."
        inputMode="url"
        autoComplete="url"
        autoCapitalize="none"
        spellCheck={false}
      />
      <StepButtons step={3} />
    </Form>
  );
}

function StepButtons({ step }: { step: number }): ReactElement {
  const isLast = step === STEP_TITLES.length;
  return (
    <div className="mt-1 flex gap-3">
      {step > 1 && (
        <a href={stepPath(step - 1)} className="button">
          Back
        </a>
      )}
      <Submit
        className="button button-primary ml-auto min-w-32"
        busyLabel={isLast ? "Processing..." : "Saving..."}
      >
        {isLast ? "Finish" : "Next"}
      </Submit>
    </div>
  );
}
