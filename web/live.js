// The WebSocket to a live room, which reconnects by itself. src/protocol/connection.rs does the same natively.

import { liveServer } from "./page.js";

const IDLE_TIMEOUT_MS = 12_000;
const REPLY_TIMEOUT_MS = 5000;
const FIRST_RETRY_MS = 250;
const MOST_DOUBLINGS = 3;

/** @type {{ address: string, report: (message: string | undefined) => void } | undefined} */
let connection;
/** @type {WebSocket | undefined} */
let socket;
/** @type {string[]} */
let reconnectMessages = [];
let failures = 0;
/** When the server must next be heard from. It is wall-clock time, because timers stop while a phone sleeps. */
let deadline = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * @param {string} address
 * @param {(message: string | undefined) => void} report is given no message when a socket has failed
 */
export function openConnection(address, report) {
  connection = { address, report };
  failures = 0;
  connect();
}

export function closeConnection() {
  connection = undefined;
  closeSocket();
}

/** @param {string[]} messages are sent first on every new socket */
export function setReconnectMessages(messages) {
  reconnectMessages = messages;
}

/** @param {string} message is lost if no socket is open */
export function sendOnConnection(message) {
  if (socket?.readyState !== WebSocket.OPEN) return;
  socket.send(message);
  setDeadline(Math.min(deadline, Date.now() + REPLY_TIMEOUT_MS));
}

/** @param {number} time */
function setDeadline(time) {
  deadline = time;
  clearTimeout(timer);
  timer = setTimeout(fail, time - Date.now());
}

function closeSocket() {
  clearTimeout(timer);
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = undefined;
}

function fail() {
  closeSocket();
  connection?.report(undefined);
  const longestWait = FIRST_RETRY_MS * 2 ** Math.min(failures, MOST_DOUBLINGS);
  failures += 1;
  // The wait varies, so that a server's players do not all come back in one instant.
  timer = setTimeout(connect, longestWait * (0.5 + Math.random() / 2));
}

function connect() {
  closeSocket();
  if (!connection) return;
  setDeadline(Date.now() + IDLE_TIMEOUT_MS);
  try {
    socket = new WebSocket(connection.address);
  } catch {
    // A secure page may not open a plain socket. The timer reports that as any other failure.
    return;
  }
  socket.onopen = () => reconnectMessages.forEach(sendOnConnection);
  socket.onclose = fail;
  socket.onmessage = ({ data }) => receive(data);
}

/** @param {string} text */
function receive(text) {
  // A message that waited in the socket while the device slept is out of date, and so are its clock times.
  if (Date.now() > deadline) return fail();
  setDeadline(Date.now() + IDLE_TIMEOUT_MS);
  const { type, is_final } = JSON.parse(text);
  if (type === "ping") return socket?.send('{"type":"pong"}');
  if (type === "state") failures = 0;
  connection?.report(text);
  if (is_final) closeConnection();
}

function checkConnection() {
  if (connection && socket && Date.now() > deadline) fail();
  if (connection && !socket) connect();
}
addEventListener("online", checkConnection);
document.addEventListener("visibilitychange", checkConnection);

/** The server that was named when the site was built, or else the one that the page came from. */
export const ownServer = () => liveServer || new URL("..", import.meta.url).href;

/** @type {boolean | undefined} */
let isServerMissing;

/**
 * Whether the page came from a plain file host, which has no live games. The first call starts to find out.
 * @param {() => void} wake is called if the answer turns out to be yes
 */
export function lacksServer(wake) {
  if (isServerMissing === undefined && !liveServer) {
    isServerMissing = false;
    fetch(`${ownServer()}health`, { cache: "no-store" }).then(
      // A proxy whose server is down answers with an error of the 500s.
      async (response) => {
        isServerMissing = response.status < 500 && !(await response.text()).includes('"protocol"');
        if (isServerMissing) wake();
      },
      () => {},
    );
  }
  return Boolean(isServerMissing);
}
