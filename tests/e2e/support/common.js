// Waiting for a condition, and finding things in a screenshot by their colour.

import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";

export { sleep };

export const CELL = 0x1d2431;
export const LIGHT_CELL = 0xfdfeff;
/** The one bright button that a screen or a dialog may have. */
export const AMBER = 0xffb454;
/** Every other button, and the open tab. */
export const BUTTON = 0x242b3b;

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

/**
 * Waits for a truthy answer. The limit only ends a hung run, and is no test of speed.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, ask) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(40)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`never saw ${what}`);
}

/**
 * The box round all long runs of one colour, in fractions of the picture.
 * @param {Buffer} png
 * @param {number} colour
 * @param {number} tolerance how far each channel may be out
 * @returns {Box | undefined}
 */
export function findColour(png, colour, tolerance = 0) {
  const { width, height, data } = PNG.sync.read(png);
  const channels = [colour >> 16, (colour >> 8) & 255, colour & 255];
  const hasColour = (/** @type {number} */ at) =>
    channels.every((wanted, channel) => Math.abs(data[at + channel] - wanted) <= tolerance);
  const leastRun = Math.min(width, height) / 14;
  const box = { left: 1, top: 1, right: 0, bottom: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0, run = 0; x < width; x++) {
      run = hasColour((y * width + x) * 4) ? run + 1 : 0;
      if (run < leastRun) continue;
      box.left = Math.min(box.left, (x - run) / width);
      box.top = Math.min(box.top, y / height);
      box.right = Math.max(box.right, x / width);
      box.bottom = Math.max(box.bottom, y / height);
    }
  }
  return box.right > 0 ? box : undefined;
}

/**
 * Whether a box is square in this view. A board that is not clipped always is.
 * @param {Box} box
 * @param {{ width: number, height: number }} view
 */
export const isSquare = (box, view) =>
  Math.abs((box.right - box.left) * view.width - (box.bottom - box.top) * view.height) < 4;

/**
 * The board, if the picture is a whole screen of this size: its board is square, and its buttons or tabs end just
 * above the bottom. A picture that is left over from another size is neither.
 * @param {Buffer} png
 * @param {{ width: number, height: number }} view
 */
export function findBoardOfWholeScreen(png, view) {
  const [board, buttons] = [findColour(png, CELL), findColour(png, BUTTON)];
  const margin = buttons ? (1 - buttons.bottom) * view.height : 0;
  return board && isSquare(board, view) && margin > 3 && margin < 20 ? board : undefined;
}

/**
 * Whether a dialog is open. Its backdrop darkens everything else, so its main button is alone in
 * having its full colour, and no cell has.
 * @param {Buffer} png
 */
export function showsDialog(png) {
  // The fade at the end of a list that scrolls can pass through the cells' colour, for a row or two.
  const cells = findColour(png, CELL);
  return Boolean(findColour(png, AMBER)) && (!cells || cells.bottom - cells.top < 0.02);
}

/**
 * A point in a cell, `across` of the way from its lower left to its upper right.
 * @param {Box} board
 * @param {string} cell
 * @param {{ width: number, height: number }} view
 * @returns {[number, number]}
 */
export function pointIn(board, cell, view, size = 3, across = 0.5) {
  const [column, row] = [cell.charCodeAt(0) - "a".charCodeAt(0), Number(cell[1]) - 1];
  const x = board.left + ((column + across) / size) * (board.right - board.left);
  const y = board.bottom - ((row + across) / size) * (board.bottom - board.top);
  return [Math.round(x * view.width), Math.round(y * view.height)];
}
