import { useLocation, useNavigation, useSubmit } from "@remix-run/react";
import { useEffect, useRef, type ReactElement } from "react";
import { Icon } from "~/ui/icon";
import { MOST_SEARCH_CHARACTERS } from "../limits";

const TYPING_PAUSE = 250;

export function ListSearch(props: {
  search: string;
  kept: Record<string, string | number | undefined>;
}): ReactElement {
  const { search, kept } = props;
  const { pathname } = useLocation();
  const submit = useSubmit();
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();

  // A search that is still waiting must not cancel the opening of a conversation.
  const destination = useNavigation().location?.pathname ?? pathname;
  useEffect(() => () => clearTimeout(timer.current), [destination]);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = search;
  }, [search]);

  function searchAfter(pause: number, form: HTMLFormElement): void {
    clearTimeout(timer.current);
    timer.current = setTimeout(() => submit(form, { replace: true }), pause);
  }

  return (
    <form
      role="search"
      aria-label="Conversations"
      action={pathname}
      className="relative"
      onInput={(event) => searchAfter(TYPING_PAUSE, event.currentTarget)}
      onSubmit={(event) => {
        event.preventDefault();
        searchAfter(0, event.currentTarget);
      }}
    >
      {Object.entries(kept).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <input
        ref={input}
        type="search"
        name="q"
        dir="auto"
        aria-label="Search by name"
        placeholder="Search by name"
        autoComplete="off"
        maxLength={MOST_SEARCH_CHARACTERS}
        defaultValue={search}
        className="input rounded-full pr-11 pl-4"
      />
      <button
        type="submit"
        className="icon-button absolute top-0 right-0 text-muted"
        aria-label="Search conversations"
      >
        <Icon name="search" />
      </button>
    </form>
  );
}
