import type { ReactElement } from "react";
import { ActionButton } from "~/ui/action-button";
import type { Correspondent } from "../events";
import { conversationPath } from "../paths";

export function RequestBar(props: {
  other: Correspondent;
  request: "waiting" | "declined";
}): ReactElement {
  const { other, request } = props;
  const name = <bdi>{other.other_user_name}</bdi>;

  function answer(value: string, label: string, className: string): ReactElement {
    return (
      <ActionButton
        action={conversationPath(other.other_user_id)}
        fields={{ intent: "answer", answer: value }}
        className={`button button-small ${className}`}
      >
        {label}
      </ActionButton>
    );
  }

  return (
    <div className="flex flex-wrap items-center justify-center gap-x-4 gap-y-2 border-b p-4 text-sm">
      <p className="min-w-56 flex-1 text-muted max-md:text-center">
        <strong className="block font-semibold text-ink">
          {request === "waiting" ? <>{name} wants to message you</> : "You declined this request"}
        </strong>
        They cannot write again, or see that you have read it, unless you accept or reply.
      </p>
      <div className="flex gap-2">
        {answer("accept", "Accept", "button-soft")}
        {request === "waiting" && answer("decline", "Decline", "")}
      </div>
    </div>
  );
}
