// The address and the Back button.
//
// The address holds the game in progress, and changing it adds no entry to the history. Each open
// layer of the game, such as a dialog or a review, has one entry, so that Back closes it. Every entry
// also carries the tab's own game, so that a reload or Back is never mistaken for a friend's link.

import { withGame } from "./address.js";

/** @typedef {{ visit: string, depth: number }} Entry A visit begins with each link that is opened. */

// In a frame the history is shared with the site around it, and stepping back could leave that.
const ownsHistory = window === parent;
const RETRY_MS = 1000;

/** @returns {Entry} */
const currentEntry = () => ({ visit: history.state?.visit ?? String(Math.random()), depth: history.state?.depth ?? 0 });

let entry = currentEntry();
/** The depth at which no layer is open. A reload or Forward can land on a closed layer's entry. */
let floor = 0;
/** The game has closed a layer, and the browser has yet to step back over its entry. */
let isSteppingBack = false;
/** @type {{ address: string, game: string | undefined, layers: number }} */
let wanted = { address: "", game: undefined, layers: 0 };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/**
 * @param {(link: string, ownGame: string | undefined) => void} open is also given the address that the page opened at
 * @param {() => void} closeLayer
 */
export function watchHistory(open, closeLayer) {
  const arrive = () => {
    // Typing another record after the # leaves the last game's id standing before it.
    const isEdited = wanted.address && new URL(wanted.address).search === location.search;
    const link = location.hash && (isEdited ? "" : `/${location.search}`) + location.hash;
    floor = entry.depth;
    wanted = { address: location.href, game: history.state?.game, layers: 0 };
    // A room's code is opened as if it had been pasted, and comes before the tab's own game.
    const query = new URLSearchParams(location.search);
    const room = !location.hash && query.get("room");
    if (room) open(query.has("server") ? location.href : room, undefined);
    else open(link, wanted.game);
  };
  entry = currentEntry();
  arrive();
  addEventListener("pageshow", () => (isSteppingBack = false));
  // A browser fires this for a link to another game on this page too.
  addEventListener("popstate", () => {
    const left = entry;
    const wasAskedFor = isSteppingBack;
    entry = currentEntry();
    isSteppingBack = false;
    if (entry.visit !== left.visit) return arrive();
    if (wasAskedFor) return catchUp();

    const hadNothingToClose = wanted.layers === 0 && entry.depth < left.depth;
    for (; wanted.layers > Math.max(0, entry.depth - floor); wanted.layers--) closeLayer();
    floor = entry.depth - wanted.layers;
    catchUp();
    // That Back was meant to leave, and met only the entry of a layer that is long closed.
    if (hadNothingToClose) history.go(-entry.depth - 1);
  });
}

/**
 * @param {string} linkTail the game in progress, as a link has it
 * @param {string} game the same as it is saved, and any lesson or puzzle that is open
 * @param {number} openLayers
 */
export function showPlace(linkTail, game, openLayers) {
  wanted = { address: withGame(location.href, linkTail), game, layers: ownsHistory ? openLayers : 0 };
  if (retry === undefined) catchUp();
}

function catchUp() {
  if (isSteppingBack) return;
  const { address, game, layers } = wanted;
  const depth = floor + layers;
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
    // The screen may rest from now on, so this cannot be left to a later frame.
    retry ??= setTimeout(() => {
      retry = undefined;
      catchUp();
    }, RETRY_MS);
  }
}
