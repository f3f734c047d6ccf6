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
/** The game has closed a layer, and the browser has yet to step back over its entry. */
let isSteppingBack = false;
let wanted = { hash: location.hash, depth: entry.depth };

/**
 * @param {(hash: string) => void} openLink is also given the address that the page opened at
 * @param {() => void} goBack
 */
export function watchHistory(openLink, goBack) {
  openLink(location.hash);
  // A browser fires this for a link to another game on this page too.
  addEventListener("popstate", () => {
    const left = entry;
    const wasAskedFor = isSteppingBack;
    entry = currentEntry();
    isSteppingBack = false;
    if (entry.visit !== left.visit) return openLink(location.hash);
    if (!wasAskedFor) {
      for (; wanted.depth > entry.depth; wanted.depth--) goBack();
    }
    catchUp();
  });
}

/**
 * @param {string} fragment the game in progress
 * @param {number} openLayers
 */
export function showPlace(fragment, openLayers) {
  wanted = { hash: `#${fragment}`, depth: ownsHistory ? openLayers : 0 };
  catchUp();
}

function catchUp() {
  if (isSteppingBack) return;
  try {
    if (location.hash !== wanted.hash || history.state?.visit !== entry.visit) {
      history.replaceState(entry, "", wanted.hash);
    }
    while (entry.depth < wanted.depth) {
      const deeper = { ...entry, depth: entry.depth + 1 };
      history.pushState(deeper, "", wanted.hash);
      entry = deeper;
    }
    if (entry.depth > wanted.depth) {
      isSteppingBack = true;
      history.go(wanted.depth - entry.depth);
    }
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. A later frame catches up.
  }
}
