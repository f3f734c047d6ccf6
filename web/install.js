// Installing the page as an app.
//
// Safari gives the app storage of its own, which starts empty. The app opens at the manifest's `start_url`, or at the
// page's address if Safari has found no manifest. So the usual manifest is taken away there, and replaced by one whose
// `start_url` holds the player's progress. While the game shows how to install it, the page's address holds that too.

import { withGame } from "./address.js";
import { isEmbedded, isInstalled, isIos, isSafari } from "./eviction.js";
import manifest from "./manifest.json" with { type: "json" };
import { element } from "./page.js";

const manifestLink = element("manifest", HTMLLinkElement);
const manifestAddress = manifestLink.href;

/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let browsersPrompt;
let isInstallable = !isInstalled && !isEmbedded;
let wake = () => {};

export const hasAppOwnStorage = () => isSafari && isInstallable;

if (hasAppOwnStorage()) manifestLink.remove();

addEventListener("beforeinstallprompt", (event) => {
  // Otherwise the browser would make its own offer, perhaps in the middle of a game.
  event.preventDefault();
  browsersPrompt = /** @type {typeof browsersPrompt} */ (event);
  wake();
});

addEventListener("appinstalled", () => {
  isInstallable = false;
  wake();
});

/** @param {() => void} onChange */
export const watchInstalling = (onChange) => (wake = onChange);

export function wayToInstall() {
  if (!isInstallable) return undefined;
  if (browsersPrompt) return "prompt";
  return isIos ? "share-sheet" : "menu";
}

export function install() {
  // A prompt can be used only once. If the player declines, the browser sends another.
  browsersPrompt?.prompt().catch(() => {});
  browsersPrompt = undefined;
}

/** @param {string} tail the query and the fragment at which the app should open */
export function setAppAddress(tail) {
  /** @param {string} path */
  const absolute = (path) => new URL(path, manifestAddress).href;
  const own = {
    name: manifest.name,
    display: manifest.display,
    background_color: manifest.background_color,
    id: absolute("./"),
    scope: absolute("./"),
    start_url: withGame(absolute("./"), tail),
  };
  manifestLink.href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(own))}`;
  document.head.append(manifestLink);
}
