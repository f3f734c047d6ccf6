// Every screen of the game, and the way to it.

import { readFileSync } from "node:fs";
import { sleep } from "./common.js";
import { Friend } from "./friend.js";
import { LONG_GAME_SAVES } from "./phone.js";
import { longHistory, plantSaves, savedGame } from "./saves.js";
import { press, started } from "./site.js";

/**
 * How to reach one screen: begin with some saves or open a link, press some keys and some buttons, and then
 * play some moves.
 * @typedef {object} Route
 * @property {[string, string]} [against] an opponent, and the moves of a saved game against it
 * @property {object} [settings]
 * @property {Record<string, number>} [stars] the stars of the levels that are finished
 * @property {number} [days] how long the player has been playing
 * @property {object} [run] the score and the misses of a puzzle run
 * @property {boolean} [isInvited] whether it begins at a friend's invitation to a live game
 * @property {string} [link] what follows the site's address
 * @property {object | string} [place] a `StudyLocation`, which is opened as a reload would open it
 * @property {string} [keys]
 * @property {string[]} [buttons] named by their message ids
 * @property {string} [moves]
 */

const BEFORE_WIN = "b3 a1 b2 b1 c1 a3 c3 c2 a1 b2 a2 b3";
const WON_GAME = `${BEFORE_WIN} a3`.replaceAll(" ", "");
const COURTYARD_GAME = "6x6-5-8:c3d4e4d3d2e3c5c4b5b3a3f3a2b1a1f1a5c3";
const EVERY_KIND = "4x4-3-3-a4b4c4d1d3d4-amber-a1-bell-a2-ice-b3-sand-c3-lantern-d2-home-x-c1-home-o-b1";
const GARDEN_BEGUN = { molehill: 3, seedling: 2, pond: 1 };
/** @type {{ id: string, land: string }[]} */
const LEVELS = JSON.parse(readFileSync("assets/journey/levels.json", "utf8"));
/**
 * Stars for the first few levels of every land.
 * @param {number} count
 */
function firstLevels(count) {
  const finished = LEVELS.filter((level) => LEVELS.filter(({ land }) => land === level.land).indexOf(level) < count);
  return Object.fromEntries(finished.map(({ id }, index) => [id, 3 - (index % 3)]));
}
const FAR_ALONG = firstLevels(4);
const GARDEN_ALL_BUT_FIRST = { seedling: 3, bench: 2, pond: 3, frog: 1, daisy: 3 };
const RUN_MISSES = [
  { index: 1, moves: [], wrong_move: null },
  { index: 2, moves: [], wrong_move: "a6" },
  { index: 5, moves: [], wrong_move: "b1" },
];
const LARGE_TEXT = { text_size: 150 };

/** @type {Record<string, Route>} */
export const SCREENS = {
  "first-visit": {},
  "countdown-tip": { against: ["novice", "b3 a1 b2 b1 c1 a3"] },
  playing: { against: ["club", "b3 a1 b2 b1 c1 a3"], keys: "9" },
  "broken-line": { against: ["casual", "a1 b2 b1 c3 a3 a2"], keys: "3" },
  "two-people": { link: "#b3a1b2" },
  "looking-back": { against: ["expert", "b3 a1 b2 b1"], keys: "u" },
  hints: { against: ["gentle", "b3 a1 b2 b1"], keys: "h" },
  "larger-board": { against: ["master", "7x7-5-8: d4 c3 d3 d2"], keys: "h" },
  won: { against: ["novice", BEFORE_WIN], keys: "7" },
  "beat-perfect": { against: ["perfect", BEFORE_WIN], keys: "7" },
  "shared-win": { link: `?game=0123456789ab&against=perfect&sender=x#${WON_GAME}` },
  more: { against: ["club", BEFORE_WIN], buttons: ["more"] },
  review: { against: ["club", BEFORE_WIN], keys: "7vu" },
  "best-defence": { against: ["club", "5x5-4-5: c3 b2 d3 b3"], keys: "h" },
  "review-hints": { against: ["club", BEFORE_WIN], keys: "7vuuuuuuuh" },
  "review-larger": { link: `#${COURTYARD_GAME}`, keys: "v", buttons: ["go-there"] },
  variation: { against: ["club", BEFORE_WIN], keys: "7vuuuuuuu4" },
  "variation-larger": { link: `#${COURTYARD_GAME}`, keys: "vuuuuuuuuuuuuuu", moves: "c5" },
  "bad-link": { link: "#b3b3" },
  "set-up": { against: ["novice", BEFORE_WIN], keys: "7o" },
  variants: { keys: "o", buttons: ["setup-variants", "rules-custom"] },
  friend: { keys: "o", buttons: ["mode-a-friend", "next"] },
  invitation: { keys: "o", buttons: ["mode-a-friend", "next", "live-invite"] },
  live: { keys: "o", buttons: ["mode-a-friend", "next", "live-invite", "done"] },
  invited: { isInvited: true },
  "live-playing": { isInvited: true, buttons: ["live-join"] },
  reactions: { isInvited: true, buttons: ["live-join", "react"] },
  resign: { link: "?game=0123456789ab&you=o#b2a1c3", buttons: ["more", "resign"] },
  "by-link": { link: "?game=0123456789ab&you=o#b2", keys: "1" },
  "live-code": { keys: "o", buttons: ["mode-a-friend", "next", "live-enter-code"] },
  settings: { keys: "s" },
  install: { keys: "s", buttons: ["install-title"] },
  shortcuts: { keys: "?" },
  "shaped-board": { against: ["perfect", "5x5-3-3-a2a3a4a5b1b3b4b5c2c4d1d5e1e5: c3 d3"], keys: "h" },
  "shape-for-two": { link: "#5x5-3-3-a4a5b1b4b5c1c2c5d1d4d5e4e5:c3b3a1" },
  "special-cells": { link: `#${EVERY_KIND}:` },
  "special-cells-marked": { link: `#${EVERY_KIND}:a1b1b3c3c1a2` },
  "special-cells-hints": { link: `#${EVERY_KIND}:a1b1`, keys: "h" },
  "special-cells-legend": { link: `#${EVERY_KIND}:a1b1`, keys: "h", buttons: ["more", "legend"] },
  "lantern-win": { link: "#4x4-3-3-a4b4c4d1d3d4-lantern-d2:b2a1c2" },
  "large-text-cell-tip": { link: "#3x3-3-3-bell-b2:a1c3", settings: LARGE_TEXT },
  "new-board": { keys: "o", buttons: ["mode-two-people", "new-board"] },
  "shape-editor": { keys: "o", buttons: ["new-board", "setup-variants", "rules-custom", "shape-title"] },
  returning: { stars: GARDEN_BEGUN },
  map: { buttons: ["tab-journey"] },
  "map-begun": { stars: GARDEN_BEGUN, buttons: ["tab-journey"] },
  "map-far-along": { stars: FAR_ALONG, place: { Level: "lizard" }, buttons: ["map"] },
  "map-courtyard": { stars: firstLevels(8), place: { Level: "spare-move" }, buttons: ["map"] },
  "map-lessons": { buttons: ["tab-journey", "first-steps"] },
  lesson: { buttons: ["tab-journey", "first-steps", "lesson-countdown"] },
  defences: { buttons: ["tab-journey", "first-steps", "lesson-edge"] },
  level: { place: { Level: "molehill" } },
  "level-hint": { stars: FAR_ALONG, place: { Level: "crab" }, keys: "h" },
  "level-failed": { stars: FAR_ALONG, place: { Level: "tower" }, moves: "c4 a1 b1 d1" },
  "level-won": { stars: FAR_ALONG, place: { Level: "pier" }, moves: "d2 b2 c2" },
  "level-amber": { place: { Level: "wasp" } },
  "level-courtyard": { place: { Level: "spare-move" } },
  "land-completed": { stars: GARDEN_ALL_BUT_FIRST, place: { Level: "molehill" }, moves: "b1 a1 d1" },
  "level-summit": { stars: FAR_ALONG, place: { Level: "twin-peaks" } },
  "todays-board": { stars: GARDEN_BEGUN, buttons: ["todays-board"] },
  maker: { place: "Maker" },
  naming: { place: "Maker", buttons: ["maker-name"] },
  "made-level": { link: "?made=%E7%90%A5%E7%8F%80+Amber#3x3-3-3-amber-a1:a1b2" },
  "more-boards": { buttons: ["tab-journey", "more-boards"] },
  puzzles: { buttons: ["tab-puzzles"] },
  "run-missed": { run: { solved: 5, misses: RUN_MISSES.slice(0, 2) }, buttons: ["tab-puzzles"] },
  "run-result": { run: { solved: 5, misses: RUN_MISSES }, buttons: ["tab-puzzles"] },
  games: { against: ["novice", BEFORE_WIN], keys: "7n5", buttons: ["tab-games"] },
  "set-up-two": { keys: "o", buttons: ["mode-two-people"] },
  faces: { buttons: ["tab-games", "record", "person-title"] },
  match: { keys: "o", buttons: ["mode-two-people", "first-to-three", "start"], moves: "a1 a2 b1 b2 c1" },
  record: { days: 40, buttons: ["tab-games", "record"] },
  "move-progress": { days: 3 * 366, keys: "s", buttons: ["move-progress"] },
  "add-progress": { link: new URL(readFileSync("tests/saves/progress-link-1.txt", "utf8")).hash },
  "large-text": { against: ["club", "b3 a1 b2 b1"], settings: LARGE_TEXT },
  "large-text-tip": { against: ["novice", "b3 a1 b2 b1 c1 a3"], settings: LARGE_TEXT },
  "large-text-map": { settings: LARGE_TEXT, stars: GARDEN_BEGUN, buttons: ["tab-journey"] },
  "large-text-level": { settings: LARGE_TEXT, place: { Level: "molehill" } },
  "large-text-set-up": { settings: LARGE_TEXT, keys: "o" },
  "large-text-more": { against: ["club", BEFORE_WIN], settings: LARGE_TEXT, keys: "7", buttons: ["more"] },
  "large-text-games": { against: ["club", BEFORE_WIN], settings: LARGE_TEXT, keys: "7", buttons: ["tab-games"] },
};

export const THINKING_MS = 1500;

/**
 * @param {string} language
 * @param {string} id a message of one line, with no arguments
 */
function message(language, id) {
  const messages = readFileSync(`assets/locales/${language}.ftl`, "utf8");
  return String(new RegExp(`^${id} = (.*)$`, "m").exec(messages)?.[1]);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} address the site's, which has a server for live games
 * @param {string} language
 * @param {Route} route
 */
export async function follow(
  page,
  address,
  language,
  { against, settings = {}, stars, days, run, isInvited, link = "", place, keys = "", buttons = [], moves },
) {
  /** @type {Record<string, object>} */
  const saves = { "settings.json": settings, ...(days ? longHistory(days) : {}) };
  if (stars) saves["v2/journey.json"] = { version: 2, stars };
  if (run) saves["v2/progress.json"] = { version: 2, run: { seed: 1, score_to_beat: 3, ...run }, best_run: 5 };
  if (against) {
    const [opponent, played] = against;
    // With today's board won, its card does not take the scoreboard's place on a small phone.
    saves["v2/journey.json"] = LONG_GAME_SAVES["v2/journey.json"];
    Object.assign(saves, savedGame(opponent, played.includes(":") ? played : `vanishing: ${played}`));
  }
  await plantSaves(page, saves);
  const friend = isInvited && (await Friend.invite(await page.context().newPage(), address, { first_to_three: true }));
  await page.bringToFront();
  await page.goto(friend ? friend.link : address + link);
  await started(page);
  if (place) {
    await page.waitForFunction(() => history.state?.game);
    await page.addInitScript((text) => {
      history.replaceState({ ...history.state, game: `${history.state.game.split("\n")[0]}\n${text}` }, "");
    }, JSON.stringify(place));
    await page.reload();
    await started(page);
  }
  for (const key of keys) await page.keyboard.press(key);
  for (const id of buttons) await press(page, message(language, id));
  for (const move of moves?.split(" ") ?? []) {
    await page.keyboard.type(move);
    await sleep(THINKING_MS);
  }
}
