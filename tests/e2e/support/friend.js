// The other player of a live game, whom a test moves by hand. It speaks the protocol from a blank page.

import { randomInt } from "node:crypto";
import { until } from "./common.js";

export class Friend {
  /**
   * Opens a room, in which the friend is X.
   * @param {import("playwright-core").Page} page a blank page of its own
   * @param {string} server
   * @param {object} terms any that differ from an untimed game of `vanishing`
   */
  static async invite(page, server, terms = {}) {
    const friend = new Friend(page, server);
    const open = { rules: "vanishing", fair: false, clock: null, side: "x", ...terms };
    const hello = JSON.stringify({ type: "hello", version: 2, secret: "f".repeat(32), open });
    await page.evaluate(`{
      window.socket = new WebSocket("${server.replace("http", "ws")}live/${friend.code}");
      socket.onopen = () => socket.send('${hello}');
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "ping") socket.send('{"type":"pong"}');
        if (message.type === "state") window.state = message;
      };
    }`);
    await friend.sees(() => true);
    return friend;
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} server
   */
  constructor(page, server) {
    this.page = page;
    this.code = String(randomInt(1e7, 1e8));
    this.link = `${server}?room=${this.code}`;
  }

  /**
   * Waits for a state, as docs/protocol.md describes it, and returns it.
   * @param {(state: any) => unknown} isWanted
   * @returns {Promise<any>}
   */
  sees(isWanted) {
    return until(`the friend to see ${isWanted}`, async () => {
      const state = await this.page.evaluate("window.state");
      return state && isWanted(state) && state;
    });
  }

  /** @param {object} message is about the current position, if it needs one */
  async send(message) {
    const { epoch, record } = await this.sees(() => true);
    const text = JSON.stringify({ epoch, ply: record.split(" ").length - 1, ...message });
    await this.page.evaluate(`socket.send('${text}')`);
  }

  /**
   * Waits for its turn, and then moves.
   * @param {string} cell
   */
  async play(cell) {
    const sideToMove = (/** @type {string} */ record) => (record.split(" ").length % 2 ? "x" : "o");
    await this.sees((state) => state.players.o.seated && state.you === sideToMove(state.record));
    await this.send({ type: "move", cell });
    await this.sees((state) => state.record.endsWith(cell));
  }
}
