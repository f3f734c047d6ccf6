// `fleeting serve` on loopback, and `fleeting join`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { program } from "./program.js";

const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "fleeting");
/** Where to look for nginx and Caddy. scripts/test unpacks them into the cache, if the system has none. */
export const proxyPath = `${process.env.PATH}:/usr/sbin:${cache}/nginx/usr/sbin:${cache}/caddy/usr/bin`;

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * @param {number} port on loopback
 * @returns {Promise<boolean>}
 */
export function isListening(port) {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  });
}

export class LiveServer {
  data = mkdtempSync(join(tmpdir(), "fleeting-server-"));
  address = "";
  log = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  process;

  /** @param {import("node:test").TestContext} test */
  static async start(test) {
    const server = new LiveServer();
    test.after(async () => {
      await server.stop("SIGKILL");
      rmSync(server.data, { recursive: true });
    });
    await server.run();
    return server;
  }

  /**
   * On the port that it had before, if it has run before.
   * @param {{ command?: string, uid?: number, gid?: number, site?: string }} options what to run, and as whom
   */
  async run({ command = program, site = process.env.FLEETING_SITE ?? "dist", ...user } = {}) {
    const listen = this.address ? new URL(this.address).host : "127.0.0.1:0";
    const child = spawn(command, ["serve", "--json", "--listen", listen, "--site", site, "--data", this.data], user);
    child.stderr.on("data", (text) => (this.log += text));
    this.process = child;
    const { address, error } = JSON.parse(String((await once(child.stdout, "data"))[0]));
    if (error) throw new Error(error);
    this.address = address;
  }

  /**
   * @param {NodeJS.Signals} signal
   * @returns {Promise<number | undefined>} its exit status
   */
  async stop(signal) {
    return this.process?.kill(signal) ? (await once(this.process, "exit"))[0] : undefined;
  }
}

/**
 * Seats a computer, and returns a way to read each line that it prints. That also holds its process and
 * the folder of its saves.
 * @param {import("node:test").TestContext} test
 * @param {string[]} words
 * @param {NodeJS.ProcessEnv} env
 */
export function joinWith(test, words, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), "fleeting-bot-"));
  const child = spawn(program, ["join", "--json", ...words], {
    env: { ...process.env, FLEETING_DATA_DIR: folder, ...env },
  });
  test.after(() => (child.kill(), rmSync(folder, { recursive: true, maxRetries: 3 })));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return Object.assign(async () => JSON.parse((await lines.next()).value), { child, folder });
}
