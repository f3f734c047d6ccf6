// What the game asks of the browser. src/app/platform/web.rs is the other side.

import { element, say } from "./page.js";

export { play } from "./sound.js";

/** @typedef {"load" | "copied" | "copy-refused" | "paste-refused" | "wake"} News */

const PREFIX = "fleeting/";
const canvas = element("game", HTMLCanvasElement);
const byHand = element("by-hand", HTMLDialogElement);
const byHandText = element("by-hand-text", HTMLTextAreaElement);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(kind: News, text: string) => void} */
let tell = () => {};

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

/** @param {typeof tell} listener */
export function listen(listener) {
  tell = listener;
  /** @param {string} address */
  const open = (address) => {
    const { hash } = new URL(address);
    tell(hash ? "load" : "wake", hash);
  };
  open(location.href);
  window.addEventListener("hashchange", (event) => open(event.newURL));
  window.addEventListener("paste", (event) => byHand.open || load(event.clipboardData?.getData("text") ?? ""));
  byHand.addEventListener("close", () => {
    if (byHand.returnValue === "open") load(byHandText.value);
    canvas.focus();
  });
  canvas.addEventListener("keydown", keepKeysFromBrowser);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
}

/** @param {string} text */
function load(text) {
  if (text.trim()) tell("load", text);
}

let lastKey = "";

/** @param {KeyboardEvent} event */
function keepKeysFromBrowser(event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const isGames = isCommand ? /^[zy]$/i : /^(Arrow.*|Page.*|Home|End|Tab|Backspace|F1|[ /])$/;
  // Escape and then Tab leaves the game, so that the keyboard is never trapped in it.
  const isLeaving = event.key === "Tab" && lastKey === "Escape";
  if (isGames.test(event.key) && !event.altKey && !isLeaving) event.preventDefault();
  if (event.key !== "Shift") lastKey = event.key;
}

export function ready() {
  element("loading", HTMLElement).hidden = true;
  // An embedded game waits to be clicked, and does not take the keyboard from the page around it.
  if (window === parent) canvas.focus();
}

/** @param {string} fragment */
export function showGame(fragment) {
  try {
    if (location.hash !== `#${fragment}`) history.replaceState(null, "", `#${fragment}`);
  } catch {
    // Safari refuses more than a hundred in ten seconds. A later frame catches up.
  }
}

/** @param {string} tag */
export function showLanguage(tag) {
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
}

export const reducesMotion = () => stillness.matches;

/** @param {string} fragment */
export async function copyLink(fragment) {
  const link = new URL(`#${fragment}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    tell("copied", "");
  } catch {
    tell("copy-refused", link);
  }
}

export async function paste() {
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  tell(text?.trim() ? "load" : "paste-refused", text ?? "");
}

/**
 * The browser's own text box, which can be selected and pasted into even on a phone.
 * @param {string | undefined} text what to copy, or nothing to ask for a paste
 */
export function offerText(text) {
  const open = element("by-hand-open", HTMLButtonElement);
  element("by-hand-label", HTMLElement).textContent = say(text ? "page-copy-by-hand" : "page-paste-by-hand");
  element("by-hand-close", HTMLElement).textContent = say("page-close");
  open.textContent = say("page-open");
  open.hidden = byHandText.readOnly = Boolean(text);
  byHandText.value = text ?? "";
  byHand.returnValue = "";
  if (!byHand.open) byHand.showModal();
  byHandText.select();
}

/** @param {string} text */
export function announce(text) {
  element("news", HTMLElement).textContent = text;
}
