// Keeps the screen from dimming and locking during a live game.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} shouldStayAwake */
export function keepAwake(shouldStayAwake) {
  if (shouldStayAwake === isWanted) return;
  isWanted = shouldStayAwake;
  renewLock();
}

function renewLock() {
  lock?.then((held) => held?.release());
  // There is no wake lock over plain HTTP, and a browser may refuse one when the battery is low.
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// A browser releases the lock whenever the tab is hidden.
document.addEventListener("visibilitychange", renewLock);
