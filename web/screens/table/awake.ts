// Keeps the screen on where the browser allows it: only in a secure context, and not in power saving.

import { notice } from "../../ui/notices";
import { isResting, restEvents } from "../../ui/rest";
import { remember, settings } from "../../ui/settings";

/** Home-screen apps before iOS 18.4 grant the lock, and sleep all the same. */
function canStayAwake() {
  const [, major, minor] =
    /OS (\d+)_(\d+)|Version\/(\d+)\.(\d+)/.exec(navigator.userAgent)?.filter(Boolean) ?? [];
  const installedOnIos = "standalone" in navigator && navigator.standalone === true;
  return "wakeLock" in navigator && !(installedOnIos && 100 * Number(major) + Number(minor) < 1804);
}

/** @param isOver After the end the screen may sleep when the page does. */
export function stayAwake(until: AbortSignal, isOver: () => boolean) {
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  const release = () => lock?.release().catch(() => {});
  async function request() {
    if (asking || document.hidden || (lock && !lock.released)) return;
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (until.aborted) release();
  }
  // The browser takes the lock away whenever the page is out of sight, and WebKit grants it only soon after a tap.
  for (const type of ["visibilitychange", "pointerup", "keydown"])
    document.addEventListener(type, request, { capture: true, signal: until });
  restEvents.addEventListener("change", () => (isResting() && isOver() ? release() : request()), {
    signal: until,
  });
  until.addEventListener("abort", release);
  request();
  if (canStayAwake() || settings.toldOfSleep) return;
  notice("screen_sleeps", "icon-sleep");
  remember({ toldOfSleep: true });
}
