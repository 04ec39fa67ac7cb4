export type Obstacle = "insecure" | "notInstalled" | "unsupported" | "blocked";

/** An iPad says that it is a Mac. Only Apple's phones and tablets have `standalone` beside a touch screen. */
const inSafariTab = (): boolean =>
  "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

/** Why this browser can't have push messages, as far as can be told without asking for any. */
export function obstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return inSafariTab() ? "notInstalled" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}
