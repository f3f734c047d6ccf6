// The page's end of the Web Worker that runs the engine. src/app/platform/web/engine.rs calls this.
//
// A worker that fails or falls silent is replaced, and the new one is sent every request that is still
// unanswered. After several failures in a row the game is told, and it asks the player to try again.

import { downloadFile } from "./download.js";

const MOST_ATTEMPTS = 3;
/** How long a download or a busy worker may be silent. Each further attempt gets this much longer. */
const PATIENCE_MS = 4000;
const PAUSE_BEFORE_RETRY_MS = 500;

/**
 * @typedef {object} Request
 * @property {string} text the request as JSON
 * @property {boolean} isAnswered
 * @property {Promise<string | undefined>} reply
 * @property {(reply: string | undefined) => void} resolve
 */

/** @type {Map<number, Request>} */
const requests = new Map();
let lastId = 0;
/** @type {"stopped" | "starting" | "running" | "failed"} */
let status = "stopped";
let failuresInARow = 0;
/**
 * These stay in memory, so that a restart needs no network.
 * @type {{ module: WebAssembly.Module, scriptAddress: string } | undefined}
 */
let files;
/** @type {Worker | undefined} */
let worker;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;
let onFailureChange = () => {};

const unanswered = () => [...requests].filter(([, request]) => !request.isAnswered);

const patienceMs = () => PATIENCE_MS * (failuresInARow + 1);

/** A failure matters only while something is waiting for the engine. */
export const hasEngineFailed = () => status === "failed" && unanswered().length > 0;

/** @param {() => void} listener is called whenever the answer of `hasEngineFailed` may have changed */
export function watchEngine(listener) {
  onFailureChange = listener;
  addEventListener("online", restartEngine);
}

/** Downloads the engine and starts its worker, unless that is under way already. */
export async function startEngine() {
  if (status !== "stopped") return;
  status = "starting";
  try {
    files ??= await downloadEngine();
    worker = new Worker(files.scriptAddress);
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = worker.onmessageerror = fail;
    worker.postMessage({ module: files.module });
  } catch {
    return fail();
  }
  status = "running";
  for (const [id, { text }] of unanswered()) worker.postMessage({ id, request: text });
  resetWatchdog();
}

export function restartEngine() {
  if (status !== "failed") return;
  [status, failuresInARow] = ["stopped", 0];
  startEngine();
  onFailureChange();
}

async function downloadEngine() {
  const [code, script] = await Promise.all(["engine", "engine-worker"].map((name) => downloadFile(name, patienceMs())));
  return {
    module: await WebAssembly.compile(code),
    scriptAddress: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
  };
}

function fail() {
  if (worker) worker.onmessage = worker.onerror = worker.onmessageerror = null;
  worker?.terminate();
  worker = undefined;
  clearTimeout(watchdog);
  if (++failuresInARow < MOST_ATTEMPTS) {
    status = "stopped";
    setTimeout(startEngine, PAUSE_BEFORE_RETRY_MS);
  } else {
    status = "failed";
    onFailureChange();
  }
}

/** The timer runs only while the worker has work, and a worker with work reports every second. */
function resetWatchdog() {
  clearTimeout(watchdog);
  if (worker && unanswered().length > 0) watchdog = setTimeout(fail, patienceMs());
}

/** @param {{ id?: number, reply?: string }} message has no id if it only says that the worker is alive */
function hear({ id, reply }) {
  const request = id === undefined ? undefined : requests.get(id);
  if (request) {
    request.isAnswered = true;
    request.resolve(reply);
    failuresInARow = 0;
  }
  resetWatchdog();
}

/** @param {string} text the request as JSON */
export function askEngine(text) {
  /** @type {Request["resolve"]} */
  let resolve = () => {};
  const reply = new Promise((resolveReply) => (resolve = resolveReply));
  const id = ++lastId;
  requests.set(id, { text, isAnswered: false, reply, resolve });
  worker?.postMessage({ id, request: text });
  if (unanswered().length === 1) resetWatchdog();
  if (status === "failed") restartEngine();
  else startEngine();
  return id;
}

/** @param {number} id */
export const engineReply = async (id) => requests.get(id)?.reply;

/** @param {number} id of a request that has been answered, or is no longer wanted */
export function closeEngineRequest(id) {
  const request = requests.get(id);
  requests.delete(id);
  if (!request || request.isAnswered) return;
  request.resolve(undefined);
  worker?.postMessage({ id });
  if (unanswered().length === 0) clearTimeout(watchdog);
  if (status === "failed") onFailureChange();
}
