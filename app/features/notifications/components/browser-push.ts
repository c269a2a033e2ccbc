export type PushAbility = "insecure" | "unsupported" | "blocked" | "able";

export function pushAbility(): PushAbility {
  if (!window.isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window)) return "unsupported";
  return Notification.permission === "denied" ? "blocked" : "able";
}

export async function hasBrowserSubscription(): Promise<boolean> {
  const registration = await navigator.serviceWorker.getRegistration();
  return Boolean(await registration?.pushManager.getSubscription());
}

/** Call it straight from a click. Null means that the member did not give permission. */
export async function subscribeBrowser(publicKey: string): Promise<Record<string, string> | null> {
  if ((await Notification.requestPermission()) !== "granted") return null;

  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One left from an earlier session may have expired, or been made with other keys.
  await (await pushManager.getSubscription())?.unsubscribe();

  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  return { endpoint: subscription.endpoint, ...subscription.toJSON().keys };
}
