// The HTML around the canvas: the loading screen, its messages and its theme.

import { messages } from "generated:build";

/** Where shared links lead. If it is empty, they lead to wherever the page is. */
export const publicAddress = document.body.dataset.publicAddress ?? "";
/** The server of live games. If it is empty, that is wherever the page is. */
export const liveServer = document.body.dataset.liveServer ?? "";

export const lightThemeQuery = matchMedia("(prefers-color-scheme: light)");

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export function say(id) {
  return messages[document.documentElement.lang]?.[id] ?? id;
}

/** A `<dialog>` that closes gives the focus back by itself, unless what had it has gone. */
export function keepFocusInGame() {
  const canvas = element("game", HTMLCanvasElement);
  if (!canvas.parentElement?.contains(document.activeElement)) canvas.focus();
}

/** @param {string} text */
export function announce(text) {
  element("news", HTMLElement).textContent = text;
}

// The loading screen is shown before the game can read its settings, so the game leaves two of them here.
const CHOICES_KEY = "fleeting-loading-screen";
let rememberedChoices = "";

/**
 * Each is undefined if the player has left it to the system.
 * @param {string | undefined} language
 * @param {boolean | undefined} isLight
 */
export function rememberChoices(language, isLight) {
  const choices = JSON.stringify({ language, isLight });
  if (choices === rememberedChoices) return;
  rememberedChoices = choices;
  try {
    localStorage.setItem(CHOICES_KEY, choices);
  } catch {
    // The game itself tells the player when storage is blocked or full.
  }
}

/** @returns {{ language?: string, isLight?: boolean }} */
function lastChoices() {
  try {
    return JSON.parse(localStorage.getItem(CHOICES_KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Whether the loading screen should be light. Once the game runs, it decides. */
export const guessIsLight = () => lastChoices().isLight ?? lightThemeQuery.matches;

/** @param {boolean} isLight */
export function showTheme(isLight) {
  const root = document.documentElement;
  const theme = isLight ? "light" : "dark";
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  element("theme-colour", HTMLMetaElement).content = getComputedStyle(root).backgroundColor;
}

/** The language to load in. Once it runs, the game decides. */
export function guessLanguage() {
  const chosen = lastChoices().language;
  if (chosen && Object.hasOwn(messages, chosen)) return chosen;
  /** @param {string} tag */
  const ownTag = (tag) => {
    const language = tag.split("-")[0].toLowerCase();
    if (language !== "zh") return language === "pt" ? "pt-BR" : language;
    return new Intl.Locale(tag).maximize().script === "Hant" ? "zh-Hant" : "zh-Hans";
  };
  return navigator.languages.map(ownTag).find((tag) => Object.hasOwn(messages, tag)) ?? "en";
}

export function showLoading() {
  element("loading", HTMLElement).hidden = false;
  element("message", HTMLElement).textContent = say("loading");
}

/** @param {string} id the message that says what went wrong */
export function showFailure(id) {
  element("loading", HTMLElement).hidden = false;
  element("progress", HTMLProgressElement).hidden = true;
  element("message", HTMLElement).textContent = say(id);
  const retry = element("retry", HTMLButtonElement);
  retry.textContent = say("try-again");
  retry.hidden = false;
  retry.onclick = () => location.reload();
}
