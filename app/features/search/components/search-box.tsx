import { Form, useSubmit } from "@remix-run/react";
import { useEffect, useRef, type FormEvent, type ReactElement } from "react";
import { Icon } from "~/ui/icon";
import { SEARCH_PATH } from "../paths";
import type { SearchResults } from "../results";

const TYPING_PAUSE_MILLISECONDS = 350;

/** With script, results follow the typing. */
export function SearchBox(props: Pick<SearchResults, "query" | "tab" | "problem">): ReactElement {
  const { query, tab, problem } = props;
  const submit = useSubmit();
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<number>();
  const cancel = (): void => clearTimeout(timer.current);

  useEffect(() => cancel, []);

  // Back and links change the query too, but an answer must not overwrite newer typing.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = query;
  }, [query]);

  function searchSoon({ currentTarget: form }: FormEvent<HTMLFormElement>): void {
    cancel();
    timer.current = window.setTimeout(() => {
      if (navigator.onLine) submit(form, { replace: true, preventScrollReset: true });
    }, TYPING_PAUSE_MILLISECONDS);
  }

  return (
    <Form role="search" action={SEARCH_PATH} onInput={searchSoon} onSubmit={cancel}>
      <div className="relative">
        <input
          ref={input}
          type="search"
          name="q"
          defaultValue={query}
          onBlur={cancel}
          aria-label="Search people, posts and hashtags"
          aria-invalid={problem ? true : undefined}
          aria-describedby={problem && "search-problem"}
          placeholder="People, posts, hashtags"
          autoComplete="off"
          autoCapitalize="none"
          dir="auto"
          className="input min-h-13 rounded-full pr-14 pl-5"
        />
        <button
          aria-label="Search"
          className="icon-button absolute top-1 right-1 bg-berry text-on-berry hover:bg-berry-deep"
        >
          <Icon name="search" />
        </button>
      </div>
      {tab !== "all" && <input type="hidden" name="tab" value={tab} />}
      {problem && (
        <p id="search-problem" role="alert" className="mt-2 px-5 text-sm font-medium text-bad">
          {problem}
        </p>
      )}
    </Form>
  );
}
