// Giving a page saves to start with, and reading what the game has saved, from a folder or from a browser.

import { readFileSync } from "node:fs";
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

/**
 * Gives a page these saves at its first visit. One without a version is of format 1, which the game then migrates.
 * @param {import("playwright-core").Page} page
 * @param {Saves} saves
 */
export const plantSaves = (page, saves) =>
  page.addInitScript((files) => {
    if (localStorage.isPlanted) return;
    localStorage.isPlanted = true;
    for (const [name, fields] of files) localStorage[`fleeting/${name}`] = JSON.stringify({ version: 1, ...fields });
  }, Object.entries(saves));

/**
 * An unfinished game in which the player is X. Format 1 is the shortest to write.
 * @param {string} opponent
 * @param {string} record
 * @returns {Saves}
 */
export function savedGame(opponent, record) {
  const cursor = record.replace(/.*: /, "").split(" ").length;
  const seats = { players: ["person", opponent], first_plays: "x", seed: 1 };
  return { "current.json": { record, cursor, ...seats, helped: false, imported: false, endings: [] } };
}

/**
 * A long-time player's saves: stars for every level, a result for each of this many days up to yesterday, and 200
 * games against the computer.
 * @param {number} dayCount
 * @returns {Saves}
 */
export function longHistory(dayCount) {
  let seed = 1;
  const below = (/** @type {number} */ limit) => ((seed = (seed * 48271) % 2147483647) >> 8) % limit;
  const daysAgo = (/** @type {number} */ days) => new Date(Date.now() - days * 24 * 3600 * 1000).toISOString();
  /** @type {{ id: string }[]} */
  const levels = JSON.parse(readFileSync("assets/journey/levels.json", "utf8"));
  const stars = Object.fromEntries(levels.map(({ id }) => [id, 1 + below(3)]));
  const days = Array.from({ length: dayCount }, (_, index) => [
    daysAgo(index + 1).slice(0, 10),
    { tries: 1 + below(6), had_help: below(5) === 0, stars: 1 + below(3), is_on_time: below(40) > 0 },
  ]);
  const games = Array.from({ length: 200 }, (_, index) => {
    const id = (0x100000000000 + seed).toString(16);
    const seats = ["person", ["gentle", "novice", "casual", "club", "veteran"][below(5)]];
    const played = { record: "vanishing: a1 a2 b1 b2 c1", cursor: 5, result: { winner: "x", by: "line" } };
    const saved = { version: 2, kind: "game", id, revision: 1, saved_at: daysAgo(5 * index + 1), seed: 1 };
    return [`v2/games/${id}.json`, { ...saved, ...played, seats, first_plays: "xxo"[below(3)], counting: "scores" }];
  });
  return {
    "v2/journey.json": { version: 2, stars, days: Object.fromEntries(days) },
    "v2/progress.json": { version: 2, lessons: ["countdown", "false-threats", "loop"], best_run: 23 },
    ...Object.fromEntries(games),
  };
}
