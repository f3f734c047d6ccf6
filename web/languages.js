// Downloads the messages and fonts of any language but English, which is built into the game.
// src/app/platform/web/languages.rs calls this.

import { languageFiles } from "generated:build";
import { downloadFile } from "./download.js";

const PATIENCE_MS = 10_000;

/** @type {Map<string, "running" | "done" | "failed">} */
const statuses = new Map();
/** @type {Map<string, Uint8Array>} */
const files = new Map();
let onFinish = () => {};

/** @param {() => void} listener is called when a download has ended, well or badly */
export function watchLanguages(listener) {
  onFinish = listener;
  addEventListener("online", () => Object.keys(languageFiles).forEach(forgetLanguageFailure));
}

/**
 * It never fails. The game learns the outcome from `languageStatus`, and can go on in another language.
 * @param {string} tag
 */
export async function downloadLanguage(tag) {
  statuses.set(tag, "running");
  try {
    const names = (languageFiles[tag] ?? []).map((name) => `${tag}-${name}`);
    await Promise.all(names.map(async (name) => files.set(name, await downloadFile(name, PATIENCE_MS))));
    statuses.set(tag, "done");
  } catch {
    statuses.set(tag, "failed");
  }
  onFinish();
}

/** @param {string} tag */
export function languageStatus(tag) {
  if (!statuses.has(tag)) downloadLanguage(tag);
  return statuses.get(tag);
}

/**
 * @param {string} tag
 * @param {string} name
 */
export const languageFile = (tag, name) => files.get(`${tag}-${name}`);

/** @param {string} tag */
export function forgetLanguageFailure(tag) {
  if (statuses.get(tag) !== "failed") return;
  statuses.delete(tag);
  onFinish();
}
