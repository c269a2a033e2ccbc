import { useEffect, useRef, type ReactElement } from "react";
import { ERROR_PREFIX } from "../document-title";
import { Icon } from "../icon";

export interface ErrorSummaryProps {
  formId: string;
  /** By field name. The form's own errors are under the empty name. */
  errors: Record<string, string[]>;
  /** The summary takes focus whenever either of these changes. */
  attempts: number;
  reply: unknown;
}

export function ErrorSummary({ errors, ...rest }: ErrorSummaryProps): ReactElement | null {
  return Object.keys(errors).length > 0 ? <Summary errors={errors} {...rest} /> : null;
}

function Summary({ formId, errors, attempts, reply }: ErrorSummaryProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const focusedFor = useRef<unknown[]>([0, undefined]);

  useEffect(() => {
    if (focusedFor.current[0] !== attempts || focusedFor.current[1] !== reply) ref.current?.focus();
    focusedFor.current = [attempts, reply];
  }, [attempts, reply]);

  // The server prefixes the title for its own replies; errors found in the browser do it here.
  useEffect(() => {
    if (!document.title.startsWith(ERROR_PREFIX)) document.title = ERROR_PREFIX + document.title;
    return () => void (document.title = document.title.replace(ERROR_PREFIX, ""));
  }, []);

  return (
    <div
      ref={ref}
      role="alert"
      tabIndex={-1}
      // eslint-disable-next-line jsx-a11y/no-autofocus -- the only way to focus it without script
      autoFocus
      className="flex gap-3 rounded-card bg-bad-soft px-4 py-3 text-bad"
    >
      <Icon name="circle-alert" className="mt-0.5" />
      <div className="min-w-0 text-[0.9375rem]">
        <p className="font-semibold">There is a problem</p>
        <ul>
          {Object.entries(errors).map(([name, [message]]) => (
            <li key={name}>
              {name ? (
                <a
                  href={`#${formId}-${name}`}
                  className="inline-block py-0.5 underline underline-offset-2"
                >
                  {message}
                </a>
              ) : (
                message
              )}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
