import { Form, useSubmit } from "@remix-run/react";
import { useEffect, useState, type FormEvent, type ReactElement } from "react";
import { useHydrated } from "remix-utils/use-hydrated";
import { plural } from "~/common/numbers";
import { HiddenFields } from "~/ui/action-button";
import { Icon } from "~/ui/icon";
import { useShell } from "~/ui/shell-context";
import type { NotificationSettings } from "../settings.server";
import { hasBrowserSubscription, pushAbility, subscribeBrowser } from "./browser-push";

const STATES = {
  on: "On for this device until you log out.",
  able: "Hear about messages, bookings and activity even when the site is closed.",
  unscripted: "Turning on push notifications needs JavaScript.",
  insecure: "Browsers allow push notifications only on sites served over HTTPS.",
  unsupported:
    "This browser cannot receive push notifications. On an iPhone or iPad, choose Share, then Add to Home Screen, and open the site from there.",
  blocked:
    "This browser is blocking notifications from the site. Allow them in its site settings, then reload this page.",
};

export function PushCard(props: NotificationSettings["push"]): ReactElement {
  const { publicKey, isOnHere, otherDevices } = props;
  const { csrf } = useShell();
  const submit = useSubmit();
  const ability = useHydrated() ? pushAbility() : "unscripted";
  const [isLost, setLost] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");

  // The browser can drop its side, for instance when the member clears the site's permissions.
  useEffect(() => {
    if (isOnHere && ability === "able") void hasBrowserSubscription().then((has) => setLost(!has));
  }, [isOnHere, ability]);

  async function turnOn(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setProblem("");
    try {
      const subscription = await subscribeBrowser(publicKey);
      if (!subscription) return setProblem("Permission was not given, so push stays off.");
      setLost(false);
      submit({ ...subscription, csrf, intent: "push-on" }, { method: "post" });
    } catch (error) {
      setProblem(`Push could not be turned on: ${(error as Error).message}`);
    } finally {
      setBusy(false);
    }
  }

  const state = isOnHere && !isLost && ability !== "blocked" ? "on" : ability;

  function submitted(event: FormEvent): void {
    if (state === "on") return;
    event.preventDefault();
    void turnOn();
  }

  return (
    <section className="card flex flex-wrap items-center gap-4 p-4 md:p-6">
      <div className="flex min-w-0 flex-1 basis-64 gap-4">
        <span className="grid size-11 shrink-0 place-items-center rounded-full bg-saffron-soft text-saffron-ink">
          <Icon name={state === "on" ? "bell" : "bell-off"} />
        </span>
        <div className="min-w-0 text-[0.9375rem] text-muted">
          <h2 className="text-ink">Push notifications</h2>
          <p>{STATES[state]}</p>
          {otherDevices > 0 && <p>On for {plural(otherDevices, "other device")}.</p>}
          {problem && (
            <p role="alert" className="mt-1 font-medium text-bad">
              {problem}
            </p>
          )}
        </div>
      </div>
      {(state === "on" || state === "able") && (
        // One button for both, so that it keeps the focus when it changes.
        <Form method="post" className="contents" onSubmit={submitted}>
          <HiddenFields fields={{ intent: "push-off" }} />
          <button className={`button max-sm:w-full ${state === "on" ? "" : "button-soft"}`}>
            {isBusy ? "Turning on..." : `Turn ${state === "on" ? "off" : "on"} push`}
          </button>
        </Form>
      )}
    </section>
  );
}
