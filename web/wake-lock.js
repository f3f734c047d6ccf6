// Keeps the screen from dimming and locking during a live game.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
/** @type {WakeLockSentinel | undefined} */
let held;

/** @param {boolean} shouldStayAwake */
export function keepAwake(shouldStayAwake) {
  if (shouldStayAwake === isWanted) return;
  isWanted = shouldStayAwake;
  renewLock();
}

function renewLock() {
  lock?.then((old) => old?.release());
  // There is no wake lock over plain HTTP, and a browser may refuse one when the battery is low.
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  lock?.then((granted) => (held = granted));
}

// A browser releases the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", renewLock);

// An iPhone grants the lock only during a tap, and any browser may take it back.
addEventListener(
  "pointerup",
  () => {
    if (isWanted && (!held || held.released)) renewLock();
  },
  { capture: true },
);
