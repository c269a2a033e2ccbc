import { useEffect, useRef, type ReactElement } from "react";
import { ActionButton } from "~/ui/action-button";
import { STEP_TITLES } from "../schema";
import type { Answers } from "../steps.server";
import { CategoriesStep, InstagramStep, PersonalStep } from "./steps";

const STEPS = [CategoriesStep, PersonalStep, InstagramStep];

export function Wizard({ step, answers }: { step: number; answers: Answers }): ReactElement {
  const Step = STEPS[step - 1] ?? CategoriesStep;
  const heading = useRef<HTMLHeadingElement>(null);
  const shownStep = useRef(step);

  useEffect(() => {
    if (shownStep.current !== step) heading.current?.focus();
    shownStep.current = step;
  }, [step]);

  return (
    <div className="page">
      <div className="card p-5 md:p-8">
        <div className="-mt-2 -mr-2 flex items-center justify-between">
          <p className="text-sm font-semibold text-berry">
            Step {step} of {STEPS.length}
          </p>
          <ActionButton fields={{ intent: "skip", step }} className="button button-quiet">
            Skip
          </ActionButton>
        </div>
        <div className="mt-1 mb-6 flex gap-1.5">
          {STEP_TITLES.map((title, index) => (
            <span
              key={title}
              className={`h-1.5 flex-1 rounded-full ${index < step ? "bg-berry" : "bg-line"}`}
            />
          ))}
        </div>
        <h1 ref={heading} tabIndex={-1} className="mb-3">
          {STEP_TITLES[step - 1]}
        </h1>
        <Step answers={answers} />
      </div>
    </div>
  );
}
