// A long game on a small phone with large text, which the window and the page are both put through.

import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { AMBER, findColour, showsDialog, until } from "./common.js";
import { lastGame } from "./saves.js";

export const SMALL_PHONE = { width: 320, height: 568 };

// Going round the cells of one colour, as on a chessboard, never makes a line.
const CELLS = "a1 c1 e1 g1 b2 d2 f2 a3 c3 e3 g3 b4 d4 f4 a5 c5 e5 g5 b6 d6 f6 a7 c7 e7 g7".split(" ");
const MOVES = [...CELLS, ...CELLS, ...CELLS].slice(0, 64);
const SCORE = "person person 7x7-5-8";

export const LONG_GAME_SAVES = {
  "current.json": {
    record: `7x7-5-8: ${MOVES.join(" ")}`,
    cursor: MOVES.length - 1,
    players: ["person", "person"],
    first_plays: "x",
    seed: 1,
    helped: false,
    imported: false,
    endings: [],
  },
  "settings.json": { reduced_motion: true, text_size: 150 },
  "scores.json": { scores: { [SCORE]: { wins: 3, draws: 0, losses: 1 } } },
};

/**
 * @typedef {object} Phone
 * @property {() => Buffer | Promise<Buffer>} screenshot
 * @property {(x: number, y: number) => unknown} tap
 * @property {(key: "PageDown" | "o") => unknown} press
 * @property {() => Promise<unknown>} rest waits until no more frames are drawn
 * @property {() => import("./saves.js").Saves | Promise<import("./saves.js").Saves>} saved
 */

/**
 * The main button on the screen, in points, once it is as `fits` wants it.
 * @param {Phone} phone
 * @param {(picture: Buffer, button: { left: number, top: number, middle: number }) => boolean} fits
 */
const mainButton = (phone, fits) =>
  until("the main button", async () => {
    const picture = await phone.screenshot();
    const box = findColour(picture, AMBER);
    if (!box) return undefined;
    const { width, height } = SMALL_PHONE;
    const button = { left: box.left * width, top: box.top * height, middle: ((box.top + box.bottom) / 2) * height };
    return fits(picture, button) ? button : undefined;
  });

/** @param {Phone} phone */
export async function checkLongGame(phone) {
  const cursor = async () => lastGame(await phone.saved()).cursor;
  const isReset = async () => SCORE in (await phone.saved())["v2/scores.json"].cleared;
  const newGame = await mainButton(phone, () => true);
  await phone.rest();
  const pixels = async () => PNG.sync.read(await phone.screenshot()).data;
  const unscrolled = await pixels();
  await phone.press("PageDown");
  await until("the card to scroll", async () => !unscrolled.equals(await pixels()));

  const [redo, more] = [82, 290];
  await phone.tap(redo, newGame.middle);
  await until("Redo at one tap", async () => (await cursor()) === MOVES.length);
  await phone.tap(more, newGame.middle);
  const done = await mainButton(phone, (picture, button) => showsDialog(picture) && button.left < 60);
  await phone.rest();
  await phone.tap(75, done.top - 30);
  await until("a jump", async () => (await cursor()) < MOVES.length);
  assert.equal(await cursor(), MOVES.length - 3, "the list's last row is the game's");

  await phone.press("o");
  const start = await mainButton(phone, (picture, button) => showsDialog(picture) && button.left > 150);
  // The reset is the last thing in the dialog.
  await phone.press("PageDown");
  await phone.rest();
  await phone.tap(160, start.top - 30);
  const keep = await mainButton(phone, (picture, button) => showsDialog(picture) && button.left < 60);
  assert.ok(!(await isReset()));
  await phone.tap(240, keep.middle);
  await until("the score reset", isReset);
}
