// Reading what the game has saved, from a folder or from a browser.

import { isDeepStrictEqual } from "node:util";
import { until } from "./common.js";

/** @typedef {Record<string, any>} Saves the contents of each file, by its name */

/** @param {Saves} saves */
export const gamesIn = (saves) => Object.values(saves).filter((save) => save.kind === "game");

/**
 * The game that was last played. One with no moves has no file yet.
 * @param {Saves} saves
 * @returns {{ record: string, cursor: number } & Record<string, any>}
 */
export function lastGame(saves) {
  const pointer = saves["v2/current.json"];
  return saves[`v2/games/${pointer?.game}.json`] ?? { record: pointer ? `${pointer.rules}:` : "", cursor: 0 };
}

/**
 * Runs in a page whose game has started, and returns the text of each file in its IndexedDB.
 * @returns {Promise<Record<string, string>>}
 */
export async function readDatabase() {
  /** @type {(request: IDBRequest) => Promise<any>} */
  const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answerTo(indexedDB.open("fleeting"));
  const files = database.transaction("files").objectStore("files");
  const [names, texts] = await Promise.all([answerTo(files.getAllKeys()), answerTo(files.getAll())]);
  database.close();
  return Object.fromEntries(names.map((/** @type {string} */ name, /** @type {number} */ at) => [name, texts[at]]));
}

/**
 * @param {import("playwright-core").Page} page
 * @returns {Promise<Saves>}
 */
export async function savesOf(page) {
  const texts = await page.evaluate(readDatabase);
  return Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, JSON.parse(text)]));
}

/**
 * Waits until `read` gives `expected`. A save reaches storage a moment after the screen has changed.
 * @param {() => unknown} read
 * @param {unknown} expected
 */
export const becomes = (read, expected) =>
  until(JSON.stringify(expected), async () => isDeepStrictEqual(await read(), expected));
