// The Web Worker that runs the engine. It works in slices, so that between two of them it can hear that
// a request is no longer wanted. engine.js is the other end.

import { EngineTask, initSync } from "generated:engine";

const SLICE_MS = 8;
const HEARTBEAT_MS = 1000;

/**
 * The unanswered requests by id, in the order in which they get their next slice.
 * @type {Map<number, EngineTask>}
 */
const tasks = new Map();
// A timer would be slowed to one in 4 ms, and a message is not.
const nextSlice = new MessageChannel();
let isSliceDue = false;
let lastHeartbeat = 0;

function askForSlice() {
  if (isSliceDue || tasks.size === 0) return;
  isSliceDue = true;
  nextSlice.port2.postMessage(undefined);
}

/** @param {EngineTask} task */
function workForOneSlice(task) {
  const end = performance.now() + SLICE_MS;
  let reply;
  do reply = task.step();
  while (reply === undefined && performance.now() < end);
  return reply;
}

nextSlice.port1.onmessage = () => {
  isSliceDue = false;
  if (tasks.size === 0) return;
  const [[id, task]] = tasks;
  tasks.delete(id);
  const reply = workForOneSlice(task);
  if (reply === undefined) {
    tasks.set(id, task);
  } else {
    postMessage({ id, reply });
    task.free();
  }
  if (performance.now() > lastHeartbeat + HEARTBEAT_MS) {
    lastHeartbeat = performance.now();
    postMessage({});
  }
  askForSlice();
};

// The first message holds the compiled engine. After that, an id with a request begins a task, and an id
// alone cancels one. Any error here reaches the page, which starts a new worker.
addEventListener("message", ({ data: { module, id, request } }) => {
  if (module) {
    initSync({ module });
  } else if (request) {
    tasks.set(id, new EngineTask(request));
    askForSlice();
  } else {
    tasks.get(id)?.free();
    tasks.delete(id);
  }
});
