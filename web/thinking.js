// The page's end of the worker that does the thinking. src/app/tasks/thinking/worker.rs calls this.

/** @type {WebAssembly.Module | undefined} */
let game;
/** @type {Worker | undefined} */
let thinker;
/** @type {(id: number, finding: string | undefined) => void} */
let answer = () => {};
/** @type {Set<number>} */
const unanswered = new Set();

export const isThinker = () => false;

/** @param {WebAssembly.Module} module the compiled game, which the worker runs too */
export function shareGame(module) {
  game = module;
}

/** @param {typeof answer} listener is given no finding where the page must do the thinking itself */
export function startThinker(listener) {
  answer = listener;
  try {
    thinker = new Worker(new URL("thinker.js", import.meta.url), { type: "module" });
    thinker.onmessage = ({ data }) => (data.hasFailed ? giveUp() : answer(data.id, data.finding));
    thinker.onerror = giveUp;
    thinker.postMessage({ game });
  } catch {
    giveUp();
  }
}

function giveUp() {
  thinker?.terminate();
  thinker = undefined;
  for (const id of unanswered) answer(id, undefined);
}

/**
 * @param {number} id
 * @param {string} errand
 */
export function sendErrand(id, errand) {
  unanswered.add(id);
  if (thinker) thinker.postMessage({ id, errand });
  else answer(id, undefined);
}

/** @param {number} id of an errand that is done, or no longer wanted */
export function withdrawErrand(id) {
  unanswered.delete(id);
  thinker?.postMessage({ id });
}
