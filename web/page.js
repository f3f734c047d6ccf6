// The page's elements and its few words.

import { messages } from "./build.js";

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

/** The language to load in. Once it runs, the game decides. */
export function guessLanguage() {
  try {
    const chosen = JSON.parse(localStorage.getItem("fleeting/settings.json") ?? "{}").language;
    if (Object.hasOwn(messages, chosen)) return chosen;
  } catch {
    // Blocked storage and damaged settings are the game's to report.
  }
  const tag = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";
  if (!/^zh/i.test(tag)) return "en";
  return new Intl.Locale(tag).maximize().script === "Hant" ? "zh-Hant" : "zh-Hans";
}

/** @param {string} id the message that says what went wrong */
export function showFailure(id) {
  element("loading", HTMLElement).hidden = false;
  element("progress", HTMLProgressElement).hidden = true;
  element("message", HTMLElement).textContent = say(id);
  const retry = element("retry", HTMLButtonElement);
  retry.textContent = say("page-retry");
  retry.hidden = false;
  retry.onclick = () => location.reload();
}
