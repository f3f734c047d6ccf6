// Shares the keyboard between the game and the browser.

import { announce, element, say } from "./page.js";

const PLAIN_KEYS = /^(Arrow.*|Page.*|Home|End|Tab|Backspace|F1|[ /])$/;
const COMMAND_KEYS = /^[zy+=0-]$/i;

/** Esc and then Tab leaves the game, so that the keyboard is never trapped in it. */
let tabLeaves = false;
let lastKey = "";

export function watchKeys() {
  const canvas = element("game", HTMLCanvasElement);
  // This listens on the way down to the canvas, so that it runs before Bevy's own listener.
  window.addEventListener("keydown", (event) => event.target === canvas && shareKey(event), { capture: true });
  canvas.addEventListener("pointerdown", () => (tabLeaves = false));
}

/** @param {KeyboardEvent} event */
function shareKey(event) {
  if (event.key === "Shift" || (event.key === "Escape" && event.repeat)) return;
  const belongsToGame = (event.ctrlKey || event.metaKey ? COMMAND_KEYS : PLAIN_KEYS).test(event.key) && !event.altKey;
  if (event.key === "Tab" && tabLeaves) {
    event.stopPropagation();
  } else if (belongsToGame) {
    event.preventDefault();
  }
  tabLeaves = false;
  lastKey = event.key;
}

/** The game calls this for an Esc that found nothing to close. */
export function releaseKeyboard() {
  if (lastKey !== "Escape") return;
  tabLeaves = true;
  announce(say("page-tab-leaves"));
}
