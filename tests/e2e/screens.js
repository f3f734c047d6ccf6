// Captures each screen at four sizes and in both themes, and joins the captures into contact sheets.
// FLEETING_SCREENS is a pattern that limits it to the screens with matching names.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sleep } from "./support/common.js";
import { follow, SCREENS, THINKING_MS } from "./support/screens.js";
import { LiveServer } from "./support/server.js";
import { launch } from "./support/site.js";

const DEVICES = {
  "small-phone": { viewport: { width: 320, height: 568 }, columns: 6 },
  sideways: { viewport: { width: 568, height: 320 }, columns: 4 },
  phone: { viewport: { width: 390, height: 844 }, columns: 10 },
  desktop: { viewport: { width: 1040, height: 720 }, columns: 5 },
};
const THEMES = /** @type {const} */ (["dark", "light"]);
const REDRAW_MS = 400;

const [folder, ...languages] = process.argv.slice(2);
const names = Object.keys(SCREENS).filter((name) => new RegExp(process.env.FLEETING_SCREENS ?? "").test(name));

/** @param {string} language */
async function captureEveryScreen(language) {
  for (const name of names) {
    const context = await browser.newContext({ locale: language, reducedMotion: "reduce", serviceWorkers: "block" });
    const page = await context.newPage();
    await page.setViewportSize(DEVICES.desktop.viewport);
    await follow(page, server.address, language, SCREENS[name]);
    await sleep(THINKING_MS);
    for (const [device, { viewport }] of Object.entries(DEVICES)) {
      for (const colorScheme of THEMES) {
        await page.setViewportSize(viewport);
        await page.emulateMedia({ colorScheme });
        await sleep(REDRAW_MS);
        await page.screenshot({ path: join(folder, `${language}-${device}-${colorScheme}`, `${name}.png`) });
      }
    }
    await context.close();
  }
}

/** @param {string} language */
function makeSheets(language) {
  for (const [device, { viewport, columns }] of Object.entries(DEVICES)) {
    for (const theme of THEMES) {
      const sheet = join(folder, `${language}-${device}-${theme}`);
      const captures = names.map((name) => join(sheet, `${name}.png`));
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
