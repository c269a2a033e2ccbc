import { Form, useLocation, useNavigate, useSubmit } from "@remix-run/react";
import type { FormEvent, ReactElement, ReactNode } from "react";
import { HiddenFields } from "~/ui/action-button";
import { announce } from "~/ui/live-region";
import { useConnectedSocket } from "~/ui/socket";
import type { Notification } from "../notification";
import { destinationOf, NOTIFICATIONS_PATH } from "../paths";

export interface MarkingFormProps {
  notifications: Notification[];
  className: string;
  children: ReactNode;
}

/** One form for every button of a list. It marks by socket, and posts when there is none. */
export function MarkingForm({
  notifications,
  className,
  children,
}: MarkingFormProps): ReactElement {
  const socket = useConnectedSocket();
  const navigate = useNavigate();
  const submit = useSubmit();
  const { pathname, search } = useLocation();

  function mark(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const button = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement;
    if (!socket) return submit(button, { preventScrollReset: button.value !== "open" });

    const id = Number(new URL(button.formAction).searchParams.get("id"));
    const notification = notifications.find((shown) => shown.id === id);

    if (button.value === "read-all") {
      socket.emit("mark_all_notifications_read", {});
      announce("All notifications are marked as read.");
    } else if (notification) {
      socket.emit("mark_notification_read", { notification_id: id });
      if (button.value === "open") navigate(destinationOf(notification));
      // The button is about to disappear, so its row takes the focus.
      else button.closest("li")?.querySelector("button")?.focus();
    }
  }

  return (
    <Form method="post" action={NOTIFICATIONS_PATH} onSubmit={mark} className={className}>
      <HiddenFields fields={{ returnTo: pathname + search }} />
      {children}
    </Form>
  );
}

export function MarkAllButton(): ReactElement {
  return (
    <button
      type="submit"
      name="intent"
      value="read-all"
      className="button button-quiet button-small px-2 text-berry"
    >
      Mark all as read
    </button>
  );
}
