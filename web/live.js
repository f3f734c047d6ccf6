// The connection to a live room, which mends itself. src/protocol/connection.rs is its native twin.

import { liveServer } from "./page.js";

const SILENCE_MS = 12_000;
const ANSWER_MS = 5000;
const FIRST_RETRY_MS = 250;

/** @type {{ address: string, report: (message: string | undefined) => void } | undefined} */
let line;
/** @type {WebSocket | undefined} */
let socket;
/** @type {string[]} */
let greeting = [];
let failures = 0;
/** By the wall clock, which runs on while a phone sleeps and its timers do not. */
let deadline = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * @param {string} address
 * @param {(message: string | undefined) => void} report is given no message when a socket has failed
 */
export function openLine(address, report) {
  line = { address, report };
  failures = 0;
  connect();
}

export function closeLine() {
  line = undefined;
  hangUp();
}

/** @param {string[]} messages what every new socket begins with */
export function setGreeting(messages) {
  greeting = messages;
}

/** @param {string} message is lost if no socket is open */
export function sendOnLine(message) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(message);
  expectBy(Math.min(deadline, Date.now() + ANSWER_MS));
}

/** @param {number} time */
function expectBy(time) {
  deadline = time;
  clearTimeout(timer);
  timer = setTimeout(fail, time - Date.now());
}

function hangUp() {
  clearTimeout(timer);
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
}

function fail() {
  hangUp();
  line?.report(undefined);
  // The wait varies, so that a server's players do not all come back in one instant.
  timer = setTimeout(connect, FIRST_RETRY_MS * 2 ** Math.min(failures++, 3) * (0.5 + Math.random() / 2));
}

function connect() {
  hangUp();
  if (!line) return;
  expectBy(Date.now() + SILENCE_MS);
  try {
    socket = new WebSocket(line.address);
  } catch {
    // A secure page may not open a plain socket. The timer reports that as any other failure.
    return;
  }
  socket.onopen = () => greeting.forEach(sendOnLine);
  socket.onclose = fail;
  socket.onmessage = ({ data }) => hear(data);
}

/** @param {string} text */
function hear(text) {
  // What waited in the socket through a sleep is old, and its clocks are wrong.
  if (Date.now() > deadline) return fail();
  expectBy(Date.now() + SILENCE_MS);
  const { type, is_final } = JSON.parse(text);
  if (type === "ping") return socket?.send('{"type":"pong"}');
  if (type === "state") failures = 0;
  line?.report(text);
  if (is_final) closeLine();
}

function lookAgain() {
  if (line && socket && Date.now() > deadline) fail();
  if (line && !socket) connect();
}
addEventListener("online", lookAgain);
document.addEventListener("visibilitychange", lookAgain);

/** The server that was named when the site was built, or else the one that the page came from. */
export const ownServer = () => liveServer || new URL("..", import.meta.url).href;

/** @type {boolean | undefined} */
let isMissing;

/**
 * Whether the page came from a plain file host. It asks only once this is wanted.
 * @param {() => void} wake is called if the answer turns out to be yes
 */
export function lacksServer(wake) {
  if (isMissing === undefined && !liveServer) {
    isMissing = false;
    fetch(`${ownServer()}health`, { cache: "no-store" }).then(
      // A proxy whose server is down answers with an error of the 500s.
      async (response) => {
        isMissing = response.status < 500 && !(await response.text()).includes('"protocol"');
        if (isMissing) wake();
      },
      () => {},
    );
  }
  return Boolean(isMissing);
}
