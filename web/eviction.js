// Asks the browser to keep the saves, and says when it is likely to delete them anyway.

let isPersistent = false;

navigator.storage?.persisted?.().then(
  (answer) => (isPersistent ||= answer),
  () => {},
);

/** Asks the browser not to delete the saves when it runs short of space. */
export async function askToPersist() {
  isPersistent = Boolean(await navigator.storage?.persist?.().catch(() => false));
}

// Every browser on an iPhone is built on Safari, and deletes saves as Safari does.
export const isSafari = navigator.vendor === "Apple Computer, Inc.";
export const isIos = isSafari && navigator.maxTouchPoints > 0;
export const isInstalled = matchMedia("(display-mode: standalone)").matches;

function isInAnotherSite() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

export const isEmbedded = isInAnotherSite();

/** When the browser will delete the saves unasked. Nothing reports this, so it goes by the browser. */
export function storageRisk() {
  if (!isSafari) return undefined;
  if (isEmbedded) return "quit";
  return isInstalled || isPersistent ? undefined : "week";
}
