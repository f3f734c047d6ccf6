// Keeps the address bar and the browser's history in step with the game.
//
// The address holds the game in progress, and changing it adds no entry to the history. Each open
// layer of the game, such as a dialog or a review, has one entry, so that Back closes it. Every entry
// also carries the tab's own game, so that a reload or Back is never mistaken for a friend's link.

import { withGame } from "./address.js";
import { isInstalled, isIos, isSafari } from "./eviction.js";

/** @typedef {{ visit: string, depth: number }} Entry Each opened link starts a new visit. The depth counts the entries since then. */

// In a frame the history is shared with the site around it, so stepping back could leave that site.
const ownsHistory = window === parent;
const RETRY_MS = 1000;

/** @returns {Entry} */
const currentEntry = () => ({ visit: history.state?.visit ?? String(Math.random()), depth: history.state?.depth ?? 0 });

let entry = currentEntry();
/** The depth at which no layer is open. It is above 0 if a reload or Forward has landed on a closed layer's entry. */
let baseDepth = 0;
/** The game has closed a layer, and the browser has yet to step back over its entry. */
let isSteppingBack = false;
/** @type {{ address: string, game: string | undefined, layers: number }} */
let wanted = { address: "", game: undefined, layers: 0 };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/**
 * @param {(kind: "load" | "invitation" | "app-launched" | "wake", link: string, ownGame: string | undefined) => void} open is also given the address that the page opened at
 * @param {() => void} closeLayer
 */
export function watchHistory(open, closeLayer) {
  const openCurrentAddress = () => {
    // If the player has edited only the part after the #, the query still names the previous game, so it is dropped.
    const isEdited = wanted.address && new URL(wanted.address).search === location.search;
    const link = location.hash && (isEdited ? "" : `/${location.search}`) + location.hash;
    baseDepth = entry.depth;
    wanted = { address: location.href, game: history.state?.game, layers: 0 };
    // A room's code is opened as if it had been pasted, and comes before the tab's own game.
    const query = new URLSearchParams(location.search);
    const invitation = query.has("server") ? location.href : location.search;
    // Safari launches its app at the address that it was installed from. An iPhone opens no other link in the app.
    if (isInstalled && !wanted.game && (isIos || (isSafari && query.has("app")))) open("app-launched", link, undefined);
    else if (query.has("room") && !location.hash) open("invitation", invitation, wanted.game);
    else open(link ? "load" : "wake", link, wanted.game);
  };
  entry = currentEntry();
  openCurrentAddress();
  addEventListener("pageshow", () => (isSteppingBack = false));
  // A browser fires this for a link to another game on this page too.
  addEventListener("popstate", () => {
    const left = entry;
    const wasAskedFor = isSteppingBack;
    entry = currentEntry();
    isSteppingBack = false;
    if (entry.visit !== left.visit) return openCurrentAddress();
    if (wasAskedFor) return syncHistory();

    const hadNothingToClose = wanted.layers === 0 && entry.depth < left.depth;
    for (; wanted.layers > Math.max(0, entry.depth - baseDepth); wanted.layers--) closeLayer();
    baseDepth = entry.depth - wanted.layers;
    syncHistory();
    // The player pressed Back to leave the site, but landed on the entry of a layer that was already closed.
    if (hadNothingToClose) history.go(-entry.depth - 1);
  });
}

/**
 * @param {string} linkTail the game in progress, as a link has it
 * @param {string} game what a reload needs, as src/app/platform/tab_state.rs writes it
 * @param {number} openLayers
 */
export function showPlace(linkTail, game, openLayers) {
  wanted = { address: withGame(location.href, linkTail), game, layers: ownsHistory ? openLayers : 0 };
  if (retry === undefined) syncHistory();
}

function syncHistory() {
  if (isSteppingBack) return;
  const { address, game, layers } = wanted;
  const depth = baseDepth + layers;
  const isCurrent = () =>
    location.href === address && history.state?.visit === entry.visit && history.state.game === game;
  try {
    if (!isCurrent()) history.replaceState({ ...entry, game }, "", address);
    // Safari throws after a hundred changes in ten seconds, and Chromium drops them in silence.
    if (!isCurrent()) throw new Error("the change was dropped");
    while (entry.depth < depth) {
      history.pushState({ ...entry, depth: entry.depth + 1, game }, "", address);
      if (history.state.depth === entry.depth) throw new Error("the entry was dropped");
      entry = currentEntry();
    }
    if (entry.depth > depth) {
      history.go(depth - entry.depth);
      isSteppingBack = true;
    }
  } catch {
    // The game may draw no more frames, so the retry needs a timer of its own.
    retry ??= setTimeout(() => {
      retry = undefined;
      syncHistory();
    }, RETRY_MS);
  }
}
