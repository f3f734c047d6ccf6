// Reading what the game has saved, from a folder or from a browser.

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
 * @param {import("playwright-core").Page} page
 * @returns {Promise<Saves>}
 */
export const savesOf = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      Object.keys(localStorage)
        .filter((key) => key.startsWith("fleeting/"))
        .map((key) => [key.slice("fleeting/".length), JSON.parse(localStorage[key])]),
    ),
  );
