// What the game asks of the browser. src/app/platform/web/host.rs is the other side.

import { linkToShare, siteToShare } from "./address.js";
import { watchEngine } from "./engine.js";
import { watchFiles } from "./files.js";
import { watchHistory } from "./history.js";
import { watchInstalling } from "./install.js";
import { watchKeys } from "./keys.js";
import { watchLanguages } from "./languages.js";
import { lacksServer as findOutIfServerless } from "./live.js";
import { watchMirror } from "./mirror.js";
import { watchNaming } from "./naming.js";
import { element, keepFocusInGame, lightThemeQuery, say } from "./page.js";
import { watchStorage } from "./storage.js";

export { askEngine, closeEngineRequest, engineReply, hasEngineFailed, restartEngine } from "./engine.js";
export { askToPersist, storageRisk } from "./eviction.js";
export { chooseFile, readFromFile, saveFile } from "./files.js";
export { showPlace } from "./history.js";
export { hasAppOwnStorage, install, setAppAddress, wayToInstall } from "./install.js";
export { releaseKeyboard } from "./keys.js";
export { askForName, drawText } from "./naming.js";
export { forgetLanguageFailure, languageFile, languageStatus } from "./languages.js";
export { LiveSocket, ownServer } from "./live.js";
export { showMirror, takeMirrorActions } from "./mirror.js";
export { siteToShare };
export { announce, rememberChoices, showTheme } from "./page.js";
export { restart } from "./restart.js";
export { clearHiddenAlarm, play, setHiddenAlarm } from "./sound.js";
export { runStorageJob } from "./storage.js";
export { keepAwake } from "./wake-lock.js";

/**
 * @typedef {"load" | "invitation" | "copied" | "sent" | "copy-refused" | "paste-refused" | "back" | "name" | "storage"
 *   | "app-launched" | "wake" | "file" | "file-too-large" | "file-unreadable"} News
 */

const canvas = element("game", HTMLCanvasElement);
const byHand = element("by-hand", HTMLDialogElement);
const byHandText = element("by-hand-text", HTMLTextAreaElement);
const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(kind: News, text: string) => void} */
let tell = () => {};

/**
 * @param {(kind: News, text: string, state: string | undefined) => void} listener
 * @param {number} largestFile
 */
export function listen(listener, largestFile) {
  tell = (kind, text) => listener(kind, text, undefined);
  watchHistory(listener, () => {
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    tell("back", "");
  });
  watchStorage(() => tell("storage", ""));
  watchFiles(tell, largestFile);
  watchKeys();
  watchNaming((name) => tell("name", name));
  const wake = () => tell("wake", "");
  watchEngine(wake);
  watchLanguages(wake);
  watchInstalling(wake);
  watchMirror(wake);
  for (const preference of [reducedMotionQuery, lightThemeQuery]) preference.addEventListener("change", wake);
  document.addEventListener("fullscreenchange", wake);
  window.addEventListener("paste", (event) => {
    if (!document.querySelector("dialog[open]")) load(event.clipboardData?.getData("text") ?? "");
  });
  byHand.addEventListener("close", () => {
    if (byHand.returnValue === "open") load(byHandText.value);
    keepFocusInGame();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
}

/** @param {string} text */
function load(text) {
  if (text.trim()) tell("load", text);
}

let noteFirstFrame = () => {};
/** @type {Promise<void>} */
export const firstFrame = new Promise((resolve) => (noteFirstFrame = resolve));

export function ready() {
  noteFirstFrame();
  element("loading", HTMLElement).hidden = true;
  // An embedded game waits to be clicked, and does not take the keyboard from the page around it.
  if (window === parent) canvas.focus();
}

/** @param {string} tag */
export function showLanguage(tag) {
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
}

/** @param {string} title */
export function showTitle(title) {
  if (document.title !== title) document.title = title;
}

export const isHidden = () => document.hidden;

export const lacksServer = () => findOutIfServerless(() => tell("wake", ""));

export const reducesMotion = () => reducedMotionQuery.matches;

export const prefersLight = () => lightThemeQuery.matches;

// Desktop browsers have `vibrate` too, but no motor. A browser refuses it in a frame of another site.
export const canVibrate = () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches && window === parent;

/** @param {Uint32Array} pattern milliseconds, alternately on and off */
export function vibrate(pattern) {
  // Before the player's first tap, a browser refuses and logs an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate([...pattern]);
}

export const isFullScreen = () => (document.fullscreenEnabled ? Boolean(document.fullscreenElement) : undefined);

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // If the browser refuses, the switch in Settings stays as it was.
  change.catch(() => {});
}

/** @param {string} tail */
export const sendLink = (tail) => sendInvitation(linkToShare(tail));

/** @param {string} link */
export const sendInvitation = (link) => send(`${say("page-send-text")} ${link}`, link);

/**
 * @param {string} text
 * @param {string} tail
 */
export const sendResult = (text, tail) => send(`${text}\n${linkToShare(tail)}`);

/** @param {string} tail */
export const copyLink = (tail) => copy(linkToShare(tail));

/**
 * @param {string} message for a share sheet. It has the link in it, because some apps on an iPhone take only one of
 *   `text` and `url`.
 * @param {string} text for the clipboard, where there is none
 */
export async function send(message, text = message) {
  // On a desktop the link is copied instead, because its share sheet seldom lists the player's chat apps.
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
  try {
    await navigator.share({ text: message });
    tell("sent", "");
  } catch (error) {
    // The player closed the sheet, or it is open already. After any other error, the link is copied instead.
    const isTheirDoing = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isTheirDoing) await copy(text);
  }
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell("copied", "");
  } catch {
    tell("copy-refused", text);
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
  element("by-hand-close", HTMLElement).textContent = say(text ? "done" : "cancel");
  open.textContent = say("open");
  open.hidden = byHandText.readOnly = Boolean(text);
  byHandText.value = text ?? "";
  byHand.returnValue = "";
  if (!byHand.open) byHand.showModal();
  byHandText.select();
}
