// Comes back from lost graphics. The engine cannot get them again, so the page is loaded afresh,
// and finds its game in the tab's history.

import { element, showFailure, showLoading } from "./page.js";

const KEY = "fleeting restarts";
const MOST_IN_A_MINUTE = 3;

let isRestarting = false;

export const isComingBack = () => isRestarting;

export function watchGraphics() {
  element("game", HTMLCanvasElement).addEventListener("webglcontextlost", restart);
}

export function restart() {
  if (isRestarting) return;
  isRestarting = true;
  showLoading();
  // A phone takes the graphics from a page in the background, and would only take them again.
  const reloadIfSeen = () => {
    if (document.hidden) return;
    document.removeEventListener("visibilitychange", reloadIfSeen);
    if (keepsFailing()) showFailure("page-crashed");
    else location.reload();
  };
  document.addEventListener("visibilitychange", reloadIfSeen);
  reloadIfSeen();
}

/** Notes one more restart, and says whether there have been too many to be chance. */
function keepsFailing() {
  try {
    /** @type {number[]} */
    const times = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    const recent = times.filter((time) => Date.now() - time < 60_000);
    sessionStorage.setItem(KEY, JSON.stringify([...recent, Date.now()]));
    return recent.length >= MOST_IN_A_MINUTE;
  } catch {
    // With nowhere to count, only a page that has run for a while is trusted to run again.
    return performance.now() < 20_000;
  }
}
