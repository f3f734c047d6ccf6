// The built site on a plain file host of our own, and Chromium to visit it.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";
import { CELL, findColour, until } from "./common.js";

/** @typedef {import("playwright-core").Page} Page */

const FOLDER = "/some/sub-folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A static file server that compresses nothing and sends no caching headers. */
export class Host {
  bytesSent = 0;
  /** @type {string[]} */
  namesSent = [];
  /**
   * Says which requests get no answer at all.
   * @type {(name: string) => boolean}
   */
  hangs = () => false;
  /**
   * Changes a file on its way out, or withholds it.
   * @type {(name: string, body: Buffer) => Buffer | string | undefined}
   */
  tamper = (_, body) => body;
  /** @type {(name: string) => string} */
  rename = (name) => name;
  address = "";
  /** @type {any} What a page last sent to /report. */
  report;
  folder = process.env.FLEETING_SITE ?? "dist";
  server = createServer((request, response) => {
    const { pathname: path, search } = new URL(request.url ?? "", this.address);
    if (path === "/report") {
      this.report = JSON.parse(decodeURIComponent(search.slice(1)));
      return response.end();
    }
    if (path === "/embedded") {
      response.setHeader("content-type", "text/html");
      const frame = `<iframe src="${search.slice(1) || FOLDER}" style="position:fixed;inset:60px 0 0 90px;width:640px;height:480px">`;
      return response.end(`<link rel="icon" href="data:,">${frame}</iframe>`);
    }
    const name = this.rename(path.slice(FOLDER.length) || "index.html");
    if (this.hangs(name)) return;
    const file = join(this.folder, name);
    const body = path.startsWith(FOLDER) && existsSync(file) ? this.tamper(name, readFileSync(file)) : undefined;
    this.bytesSent += body?.length ?? 0;
    if (body) this.namesSent.push(name);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });

  static async start() {
    const host = new Host();
    await once(host.server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (host.server.address());
    host.address = `http://127.0.0.1:${port}${FOLDER}`;
    return host;
  }

  /**
   * From now on the same site is served as if it were a new build.
   * @param {string} next the new build's name
   */
  serveAsBuild(next) {
    const build = String(/(\d+)\/main\.js/.exec(readFileSync(join(this.folder, "index.html"), "utf8"))?.[1]);
    this.rename = (name) => name.replace(next, build);
    this.tamper = (name, body) =>
      ["index.html", "worker.js"].includes(name) ? String(body).replaceAll(build, next) : body;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** @param {number} pixelRatio the browser's own, as on a real screen, which a context can emulate another over */
export const launch = (pixelRatio = 1) => chromium.launch(launchOptions(pixelRatio));

/**
 * A browser that keeps its storage on the disk, in the folder `profile`.
 * @param {string} profile
 */
export const launchWithProfile = (profile) =>
  chromium.launchPersistentContext(profile, {
    ...launchOptions(1),
    viewport: { width: 360, height: 640 },
    locale: "en",
    reducedMotion: "reduce",
  });

/** @param {number} pixelRatio */
function launchOptions(pixelRatio) {
  const search = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  return {
    executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", search]).toString().trim(),
    args: [
      ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", `--force-device-scale-factor=${pixelRatio}`],
      ...["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
      "--host-resolver-rules=MAP fleeting.test 127.0.0.1",
    ],
  };
}

/** @param {Page | import("playwright-core").Frame} page */
export const started = (page) => page.locator("#loading").waitFor({ state: "hidden", timeout: 120_000 });

/**
 * Waits until the service worker has stored the site and controls the page.
 * @param {Page} page
 */
export const isKeptOffline = (page) =>
  until("the service worker", () => page.evaluate(() => Boolean(navigator.serviceWorker.controller)));

/** @param {Page} page */
export const findBoard = (page) => until("the board", async () => findColour(await page.screenshot(), CELL));

/**
 * The record in the page's address.
 * @param {Page | import("playwright-core").Frame} page
 */
export const record = (page) => page.evaluate(() => location.hash.slice(1));

/**
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} words
 */
export const heard = (page, words) =>
  until(`“${words}” announced`, async () => (await page.locator("#news").textContent())?.includes(words));

/** A control's name may go on after a colon or a full stop, with a level's stars or a streak. */
const named = (/** @type {string} */ name) => new RegExp(`^${name.replace(/[^\p{L}\d ]/gu, "\\$&")}($|\\s?[:：.。])`);

/**
 * The button, switch or cell with this name, once it can be pressed.
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} name
 */
export function control(page, name) {
  const options = { name: named(name), disabled: false };
  return page.getByRole("button", options).or(page.getByRole("switch", options)).first();
}

/** @param {Page | import("playwright-core").Frame} page */
const aFewFrames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });

/**
 * Activates a control as a screen reader does, with no pointer.
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} name
 */
export async function press(page, name) {
  await control(page, name).dispatchEvent("click", {}, { timeout: 60_000 });
  await aFewFrames(page);
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const tabTo = (page, name) =>
  until(`the focus on ${name}`, async () => {
    await page.keyboard.press("Tab");
    await aFewFrames(page);
    return named(name).test(await page.evaluate(() => document.activeElement?.textContent ?? ""));
  });

/**
 * The middle of a control, for a mouse or a finger.
 * @param {Page | import("playwright-core").Frame} page
 * @param {string} name
 * @returns {Promise<[number, number]>}
 */
export async function middleOf(page, name) {
  const { x, y, width, height } = await until(name, () => control(page, name).boundingBox());
  return [x + width / 2, y + height / 2];
}
