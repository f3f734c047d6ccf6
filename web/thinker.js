// The worker that does the thinking. It works in slices, so that between two it can hear that an
// errand is no longer wanted.

import start from "./fleeting.js";

/** @type {{ assign(id: number, errand?: string): void, advance(id: number): string | undefined }} */
let engine;
/** @type {Promise<unknown> | undefined} */
let started;
/**
 * The errands in hand, in the order in which they get their next slice.
 * @type {Set<number>}
 */
const turns = new Set();
// A timer would be slowed to one in 4 ms, and a message is not.
const nextSlice = new MessageChannel();
let isSliceDue = false;

const fleetingHost = {
  isThinker: () => true,
  /**
   * @param {typeof engine.assign} assign
   * @param {typeof engine.advance} advance
   */
  serveErrands: (assign, advance) => (engine = { assign, advance }),
};
Object.assign(globalThis, { fleetingHost });

function askForSlice() {
  if (isSliceDue || turns.size === 0) return;
  isSliceDue = true;
  nextSlice.port2.postMessage(undefined);
}

nextSlice.port1.onmessage = () => {
  isSliceDue = false;
  const [id] = turns;
  if (!turns.delete(id)) return;
  const finding = engine.advance(id);
  if (finding === undefined) turns.add(id);
  else postMessage({ id, finding });
  askForSlice();
};

addEventListener("message", async ({ data: { game, id, errand } }) => {
  started ??= start({ module_or_path: game });
  await started;
  if (game) return;
  engine.assign(id, errand);
  if (errand) turns.add(id);
  else turns.delete(id);
  askForSlice();
});

// The page hears of an error by itself, but not of a rejection.
addEventListener("unhandledrejection", () => postMessage({ hasFailed: true }));
addEventListener("messageerror", () => postMessage({ hasFailed: true }));
