// The address and the Back button.
//
// The address holds the game in progress, and changing it adds no entry to the history. Each open
// layer of the game, such as a dialog or a review, has one entry, so that Back closes it.

/** @typedef {{ visit: string, depth: number }} Entry A visit begins with each link that is opened. */

// In a frame the history is shared with the site around it, and stepping back could leave that.
const ownsHistory = window === parent;

/** @returns {Entry} */
const currentEntry = () => (history.state?.visit ? history.state : { visit: String(Math.random()), depth: 0 });

let entry = currentEntry();
/** The depth at which no layer is open. A reload or Forward can land on a closed layer's entry. */
let floor = 0;
/** The game has closed a layer, and the browser has yet to step back over its entry. */
let isSteppingBack = false;
let wanted = { hash: "", layers: 0 };

/**
 * @param {(hash: string) => void} openLink is also given the address that the page opened at
 * @param {() => void} closeLayer
 */
export function watchHistory(openLink, closeLayer) {
  const arrive = () => {
    floor = entry.depth;
    wanted = { hash: location.hash, layers: 0 };
    openLink(location.hash);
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
 * @param {string} fragment the game in progress
 * @param {number} openLayers
 */
export function showPlace(fragment, openLayers) {
  wanted = { hash: `#${fragment}`, layers: ownsHistory ? openLayers : 0 };
  catchUp();
}

function catchUp() {
  if (isSteppingBack) return;
  const depth = floor + wanted.layers;
  try {
    if (location.hash !== wanted.hash || history.state?.visit !== entry.visit) {
      history.replaceState(entry, "", wanted.hash);
    }
    while (entry.depth < depth) {
      const deeper = { ...entry, depth: entry.depth + 1 };
      history.pushState(deeper, "", wanted.hash);
      entry = deeper;
    }
    if (entry.depth > depth) {
      history.go(depth - entry.depth);
      isSteppingBack = true;
    }
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. A later frame catches up.
  }
}
