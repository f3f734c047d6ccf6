// Reads the board from a screenshot, and holds the checks that are run on both the window and the page.

import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { pointIn, until } from "./common.js";

/** @typedef {import("./common.js").Box} Box */
/** @typedef {{ mark: string, ink: number, others: number, ground: number }} CellPicture */

const CELLS = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"];
/** A pixel that differs from its cell's colour by this much, in any channel, is part of a drawing. */
const VISIBLE = 24;

/**
 * What one cell of a 3×3 board holds. `ink` is how much of its middle is covered, and how strongly,
 * and `others` counts the drawn pixels nearer its edge, where only a number or a particle can be.
 * @param {PNG} picture
 * @param {Box} board
 * @param {string} cell
 * @returns {CellPicture}
 */
function readCell(picture, board, cell) {
  const [centreX, centreY] = pointIn(board, cell, picture);
  const side = ((board.right - board.left) * picture.width) / 3;
  const at = (/** @type {number} */ x, /** @type {number} */ y) => ((centreY + y) * picture.width + centreX + x) * 4;
  const ground = picture.data.subarray(at(0, -Math.round(side * 0.43)));
  const reach = Math.round(side * 0.4);
  let [ink, warmth, others, centreInk] = [0, 0, 0, 0];
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const change = [0, 1, 2].map((channel) => picture.data[at(x, y) + channel] - ground[channel]);
      const strength = Math.max(...change.map(Math.abs));
      if (strength < VISIBLE) continue;
      if (Math.hypot(x, y) > side * 0.38) {
        others++;
      } else {
        ink += strength / 255 / side ** 2;
        warmth += change[0] - change[2];
        if (Math.hypot(x, y) < side * 0.06) centreInk++;
      }
    }
  }
  const [isCross, isRing] = [warmth > 0 && centreInk > 0, warmth < 0 && centreInk === 0];
  const mark = ink === 0 ? "" : ink > 0.01 && isCross ? "X" : ink > 0.01 && isRing ? "O" : "?";
  return { mark, ink, others, ground: ground.readUIntBE(0, 3) };
}

/**
 * @typedef {object} Screen
 * @property {() => Buffer | Promise<Buffer>} screenshot
 * @property {Box} board
 */

/**
 * Waits until the board shows just these marks, such as "a1:O b3:X", and `holds` of its cells.
 * @param {Screen} screen
 * @param {string} marks
 * @param {(cells: Record<string, CellPicture>) => boolean} holds
 */
export async function seeMarks(screen, marks, holds = () => true) {
  /** @type {Record<string, CellPicture>} */
  let cells = {};
  const matches = async () => {
    const picture = PNG.sync.read(await screen.screenshot());
    cells = Object.fromEntries(CELLS.map((cell) => [cell, readCell(picture, screen.board, cell)]));
    const seen = CELLS.filter((cell) => cells[cell].mark).map((cell) => `${cell}:${cells[cell].mark}`);
    return seen.join(" ") === marks && holds(cells);
  };
  await until(marks, matches).catch((error) => assert.fail(`${error.message} in ${JSON.stringify(cells)}`));
}

export const SIX_MARKS = "b3 a1 b2 b1 c1 a3";

/**
 * From `SIX_MARKS`: each mark is on its cell and shows its age, and a vanished mark leaves its cell empty.
 * @param {Screen} screen
 * @param {() => unknown} playC3
 */
export async function checkMarksAndFade(screen, playC3) {
  await seeMarks(screen, "a1:O b1:O c1:X b2:X a3:O b3:X", (cells) => {
    const areOldestFainter = cells.b3.ink < 0.7 * cells.b2.ink && cells.a1.ink < 0.7 * cells.b1.ink;
    return areOldestFainter && cells.b2.others > 0;
  });
  await playC3();
  await seeMarks(screen, "a1:O b1:O c1:X b2:X a3:O c3:X", (cells) => cells.b3.others === 0);
}

/**
 * From `SIX_MARKS` in memory mode: a side's marks are all alike, on like cells with nothing else in them.
 * @param {Screen} screen
 */
export function checkNoSignOfAge(screen) {
  return seeMarks(screen, "a1:O b1:O c1:X b2:X a3:O b3:X", (cells) => {
    // Cells fall differently on the pixels, which changes a mark's ink by up to about 2%. Age changes it far more.
    const areAlike = (/** @type {string[]} */ names) =>
      names.every((name) => Math.abs(cells[name].ink / cells[names[0]].ink - 1) < 0.04);
    const isBare = (/** @type {CellPicture} */ cell) => cell.others === 0 && cell.ground === cells.a2.ground;
    return areAlike(["b3", "b2", "c1"]) && areAlike(["a1", "b1", "a3"]) && Object.values(cells).every(isBare);
  });
}
