// The screenshots that a browser shows when it offers to install the page. web/manifest.json lists them.

import { execFileSync } from "node:child_process";
import { sleep } from "./support/common.js";
import { plantSaves, savedGame } from "./support/saves.js";
import { Host, launch, press, started } from "./support/site.js";

const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 };
const SAVES = {
  ...savedGame("club", "vanishing: b3 a1 b2 b1 c1 a3"),
  "v2/progress.json": { version: 2, has_seen_countdown_tip: true },
  "v2/journey.json": { version: 2, stars: { molehill: 3, seedling: 2, bench: 3, pond: 1 } },
};
/** @type {[string, object, string | undefined][]} each one's name and device, and the button to press */
const PICTURES = [
  ["game", PHONE, undefined],
  ["map", PHONE, "Journey"],
  ["wide", { viewport: { width: 1280, height: 800 } }, "Hints"],
];

const [host, browser] = await Promise.all([Host.start(), launch()]);
for (const [name, device, button] of PICTURES) {
  const page = await browser.newPage({ ...device, locale: "en", colorScheme: "dark", reducedMotion: "reduce" });
  await plantSaves(page, SAVES);
  await page.goto(host.address);
  await started(page);
  if (button) await press(page, button);
  // A click on the background takes the focus ring off the button.
  await page.mouse.click(1, 1);
  await sleep(5000);
  const shrink = ["-", "-strip", "+dither", "-colors", "128", `assets/icon/screenshot-${name}.png`];
  execFileSync("convert", shrink, { input: await page.screenshot() });
  await page.close();
}
await browser.close();
host.close();
