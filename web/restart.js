// Recovers from a lost WebGL context. Bevy cannot make a new one, so the page is reloaded, and then finds
// its game in the tab's history.

import { element, showFailure, showLoading } from "./page.js";

const KEY = "fleeting restarts";
const MOST_IN_A_MINUTE = 3;

let isRestarting = false;

export const isRestartUnderWay = () => isRestarting;

export function watchGraphics() {
  element("game", HTMLCanvasElement).addEventListener("webglcontextlost", restart);
}

export function restart() {
  if (isRestarting) return;
  isRestarting = true;
  showLoading();
  // A phone drops the context of a page in the background, so the reload waits until the page is visible.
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
    // Storage is blocked, so restarts cannot be counted. Only a page that has run for a while is reloaded.
    return performance.now() < 20_000;
  }
}
