// A long game on a small phone with large text, which the window and the page are both put through.

import assert from "node:assert/strict";
import { AMBER, BUTTON, findColour, showsDialog, until } from "./common.js";
import { lastGame } from "./saves.js";

export const SMALL_PHONE = { width: 320, height: 568 };

// Going round the cells of one colour, as on a chessboard, never makes a line.
const CELLS = "a1 c1 e1 g1 b2 d2 f2 a3 c3 e3 g3 b4 d4 f4 a5 c5 e5 g5 b6 d6 f6 a7 c7 e7 g7".split(" ");
const MOVES = [...CELLS, ...CELLS, ...CELLS].slice(0, 64);
const SCORE = "person person 7x7-5-8";

// Until today's board has been won, a button for it lies above the others. The date depends on the time zone.
const DAY_MS = 24 * 3600 * 1000;
const NEARBY_DATES = [-1, 0, 1].map((days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10));

export const LONG_GAME_SAVES = {
  "v2/journey.json": { version: 2, days: Object.fromEntries(NEARBY_DATES.map((date) => [date, { is_on_time: true }])) },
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
 * @property {() => Promise<unknown>} rest waits until no more frames are drawn
 * @property {() => import("./saves.js").Saves | Promise<import("./saves.js").Saves>} saved
 */

/** At this text size, a button or a row of a list is this high. */
const ROW_HEIGHT = 56;
const GAP = 8;

/**
 * The top edge of the highest button of this colour, once the screen has come to rest.
 * @param {Phone} phone
 * @param {number} colour
 * @param {{ inDialog: boolean }} where
 */
async function topOfButtons(phone, colour, { inDialog }) {
  await until(inDialog ? "a dialog" : "no dialog", async () => showsDialog(await phone.screenshot()) === inDialog);
  await phone.rest();
  const box = await until("the buttons", async () => findColour(await phone.screenshot(), colour));
  return box.top * SMALL_PHONE.height;
}

/** @param {Phone} phone */
export async function checkLongGame(phone) {
  const cursor = async () => lastGame(await phone.saved()).cursor;
  const isReset = async () => SCORE in (await phone.saved())["v2/scores.json"].cleared;
  const [redo, more] = [82, 290];
  const bar = (await topOfButtons(phone, BUTTON, { inDialog: false })) + ROW_HEIGHT / 2;
  await phone.tap(redo, bar);
  await until("Redo at one tap", async () => (await cursor()) === MOVES.length);

  await phone.tap(more, bar);
  const done = await topOfButtons(phone, AMBER, { inDialog: true });
  await phone.tap(160, done - GAP - 1.5 * ROW_HEIGHT);
  await until("a jump", async () => (await cursor()) < MOVES.length);
  assert.equal(await cursor(), MOVES.length - 1, "the list's last row is the game's last move");

  await topOfButtons(phone, BUTTON, { inDialog: false });
  await phone.tap(more, bar);
  // The reset is alone in the third row of buttons.
  const firstRow = await topOfButtons(phone, BUTTON, { inDialog: true });
  await phone.tap(80, firstRow + 2 * (ROW_HEIGHT + GAP) + ROW_HEIGHT / 2);
  const keep = await until("the question", async () => {
    const box = findColour(await phone.screenshot(), AMBER);
    return box && box.right < 0.6 ? box : undefined;
  });
  await phone.rest();
  assert.ok(!(await isReset()));
  await phone.tap(240, ((keep.top + keep.bottom) / 2) * SMALL_PHONE.height);
  await until("the score reset", isReset);
}
