// A thin WebSocket and timer for a live room. The state machine in src/protocol/connection decides
// when to connect, what to send and when to give up.

import { liveServer } from "./page.js";

/** @typedef {"no-answer" | "server-down" | "not-a-server"} Fault */
/** @typedef {"opened" | "message" | "timer" | "check" | Fault} SocketEvent */

/**
 * Asks a server for its health with a plain request, and returns what is wrong, if anything.
 * @param {string} server
 * @param {AbortSignal} [signal]
 * @returns {Promise<Fault | undefined>}
 */
async function probe(server, signal) {
  try {
    const response = await fetch(`${server}health`, { cache: "no-store", mode: "no-cors", signal });
    // The answer of another site cannot be read, but at least there is one.
    if (response.type === "opaque" || (await response.text()).includes('"protocol"')) return undefined;
    // A proxy whose server is down answers with an error of the 500s.
    return response.status >= 500 ? "server-down" : "not-a-server";
  } catch {
    return "no-answer";
  }
}

export class LiveSocket {
  #listener;
  /** Aborting this closes the current socket, and removes its event listeners. */
  #attempt = new AbortController();
  #lifetime = new AbortController();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(kind: SocketEvent, text: string) => void} listener is never called from within one of the methods */
  constructor(listener) {
    this.#listener = listener;
    const [check, options] = [() => listener("check", ""), { signal: this.#lifetime.signal }];
    addEventListener("online", check, options);
    document.addEventListener("visibilitychange", check, options);
  }

  /**
   * @param {string} address
   * @param {string | undefined} server is probed first. Firefox delays each WebSocket to an address that has just
   *   failed, by longer each time, so a socket must not be tried until it is likely to open.
   */
  async open(address, server) {
    const { signal } = (this.#attempt = new AbortController());
    const fault = await (server ? probe(server, signal) : undefined);
    if (signal.aborted) return;
    const fail = () => this.#listener(fault ?? "no-answer", "");
    // A proxy may keep the health check to itself, so "not-a-server" is believed only if the socket fails too.
    if (fault && fault !== "not-a-server") return fail();
    try {
      this.#socket = new WebSocket(address);
    } catch {
      // A secure page may not open a plain socket.
      return fail();
    }
    this.#socket.addEventListener("open", () => this.#listener("opened", ""), { signal });
    this.#socket.addEventListener("message", ({ data }) => this.#listener("message", String(data)), { signal });
    this.#socket.addEventListener("close", fail, { signal });
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  close() {
    this.#attempt.abort();
    this.#socket?.close();
    this.#socket = undefined;
  }

  /** @param {number} milliseconds */
  setTimer(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#listener("timer", ""), milliseconds);
  }

  dispose() {
    this.close();
    clearTimeout(this.#timer);
    this.#lifetime.abort();
  }
}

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
    probe(ownServer()).then((fault) => {
      isServerMissing = fault === "not-a-server";
      if (isServerMissing) wake();
    });
  }
  return Boolean(isServerMissing);
}
