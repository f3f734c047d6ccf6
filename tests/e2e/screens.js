// Captures each screen at two sizes and in both themes, and joins the captures into contact sheets.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sleep } from "./support/common.js";
import { LiveServer } from "./support/server.js";
import { launch, press, started } from "./support/site.js";

/**
 * How to reach one screen: open a record, press some keys, and then press some buttons.
 * @typedef {{ record?: string, keys?: string, buttons?: string[] }} Route buttons are named by their message ids
 */

const WON_GAME = "b3a1b2b1c1a3c3c2a1b2a2b3a3";

/** @type {Record<string, Route>} */
const SCREENS = {
  "first-visit": {},
  playing: { record: "b3a1b2b1c1a3" },
  hints: { record: "b3a1b2b1", keys: "h" },
  "larger-board": { record: "7x7-5-8:d4c3d3d2e3", keys: "h" },
  won: { record: WON_GAME },
  review: { record: WON_GAME, keys: "v" },
  "bad-link": { record: "b3b3" },
  "set-up": { keys: "o" },
  invitation: { keys: "o", buttons: ["mode-live", "live-invite"] },
  settings: { keys: "s" },
  shortcuts: { keys: "?" },
  learn: { buttons: ["tab-learn"] },
  lesson: { buttons: ["tab-learn", "lesson-countdown"] },
  puzzles: { buttons: ["tab-puzzles"] },
  games: { record: WON_GAME, buttons: ["tab-games"] },
};

const DEVICES = {
  phone: { viewport: { width: 320, height: 568 }, columns: 5 },
  desktop: { viewport: { width: 1040, height: 720 }, columns: 3 },
};
const THEMES = /** @type {const} */ (["dark", "light"]);
const THINKING_MS = 1500;
const REDRAW_MS = 700;

const [folder, ...languages] = process.argv.slice(2);

/**
 * @param {string} language
 * @param {string} id a message of one line, with no arguments
 */
function message(language, id) {
  const messages = readFileSync(`assets/locales/${language}.ftl`, "utf8");
  return String(new RegExp(`^${id} = (.*)$`, "m").exec(messages)?.[1]);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} language
 * @param {Route} route
 */
async function follow(page, language, { record, keys = "", buttons = [] }) {
  await page.goto(record ? `${server.address}#${record}` : server.address);
  await started(page);
  for (const key of keys) await page.keyboard.press(key);
  for (const id of buttons) await press(page, message(language, id));
  await sleep(THINKING_MS);
}

/** @param {string} language */
async function captureEveryScreen(language) {
  for (const [name, route] of Object.entries(SCREENS)) {
    const page = await browser.newPage({ locale: language, reducedMotion: "reduce", serviceWorkers: "block" });
    await page.setViewportSize(DEVICES.desktop.viewport);
    await follow(page, language, route);
    for (const [device, { viewport }] of Object.entries(DEVICES)) {
      for (const colorScheme of THEMES) {
        await page.setViewportSize(viewport);
        await page.emulateMedia({ colorScheme });
        await sleep(REDRAW_MS);
        await page.screenshot({ path: join(folder, `${language}-${device}-${colorScheme}`, `${name}.png`) });
      }
    }
    await page.close();
  }
}

/** @param {string} language */
function makeSheets(language) {
  for (const [device, { viewport, columns }] of Object.entries(DEVICES)) {
    for (const theme of THEMES) {
      const sheet = join(folder, `${language}-${device}-${theme}`);
      const captures = Object.keys(SCREENS).map((name) => join(sheet, `${name}.png`));
      const tile = `${viewport.width}x${viewport.height}+8+8`;
      const layout = ["-tile", `${columns}x`, "-geometry", tile, "-background", "gray"];
      execFileSync("montage", [...captures, ...layout, `${sheet}.png`]);
      console.log(`${sheet}.png`);
    }
  }
}

mkdirSync(folder, { recursive: true });
const server = new LiveServer();
const browser = await launch();
try {
  await server.run();
  for (const language of languages) {
    await captureEveryScreen(language);
    makeSheets(language);
  }
} finally {
  await browser.close();
  await server.stop("SIGKILL");
  rmSync(server.data, { recursive: true });
}
