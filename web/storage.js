// Stores the game's saves in localStorage, and says when the browser is likely to delete them.

const PREFIX = "fleeting/";

let hasAskedToPersist = false;
let isPersistent = false;

/** @param {string} name */
export const read = (name) => localStorage.getItem(PREFIX + name);

/**
 * @param {string} name
 * @param {string} text
 */
export const write = (name, text) => localStorage.setItem(PREFIX + name, text);

/** @param {string} name */
export const remove = (name) => localStorage.removeItem(PREFIX + name);

/** @param {string} folder */
export function list(folder) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}${folder}/`));
  return keys.map((key) => key.slice(PREFIX.length));
}

/** Asks the browser, once in a visit, not to delete the saves when it runs short of space. */
export async function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  isPersistent = Boolean(await navigator.storage?.persist?.().catch(() => false));
}

/** @param {() => void} changed is called when another tab may have saved something */
export function watchStorage(changed) {
  window.addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && changed());
  // A page that Back brings out of the browser's cache has missed the storage events of its time there.
  window.addEventListener("pageshow", ({ persisted }) => persisted && changed());
  navigator.storage?.persisted?.().then(
    (answer) => (isPersistent ||= answer),
    () => {},
  );
}

// Every browser on an iPhone is built on Safari, and deletes saves as Safari does.
const isSafari = navigator.vendor === "Apple Computer, Inc.";
const isInstalled = matchMedia("(display-mode: standalone)").matches;

function isInAnotherSite() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

const isEmbedded = isInAnotherSite();

/** When the browser will delete the saves unasked. Nothing reports this, so it goes by the browser. */
export function storageRisk() {
  if (!isSafari) return undefined;
  if (isEmbedded) return "quit";
  return isInstalled || isPersistent ? undefined : "week";
}
