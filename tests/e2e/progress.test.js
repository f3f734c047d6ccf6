// Taking the progress to another device in a QR code, and installing the page.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { PNG } from "pngjs";
import { AMBER, findColour, until } from "./support/common.js";
import { Desktop } from "./support/program.js";
import { becomes, longHistory, plantSaves, savedGame, savesOf } from "./support/saves.js";
import { heard, isKeptOffline, press } from "./support/site.js";
import { visitor } from "./support/visitor.js";

const THREE_YEARS = longHistory(3 * 366);
const ABOUT_TO_WIN = savedGame("gentle", "vanishing: a1 a2 b1 b2");
const PHONE = { viewport: { width: 390, height: 780 }, ratio: 3, reducedMotion: "reduce" };

/**
 * Waits for a QR code that zbar can read, once ImageMagick has made these changes to the screenshot. Each look is turned
 * one degree further, as by a hand that holds a camera. The code differs from run to run, and at any one angle zbar
 * misses about 1 code in 40.
 */
function scan(screenshot, ...changes) {
  let degrees = 0;
  return until("a QR code", async () => {
    const input = execFileSync("convert", ["-", "-rotate", String(degrees++), ...changes, "pgm:-"], {
      input: await screenshot(),
      maxBuffer: 1 << 26,
    });
    return String(spawnSync("zbarimg", ["--quiet", "--raw", "pgm:-"], { input }).stdout).trim();
  });
}

const journeyOf = async (page) => (await savesOf(page))["v2/journey.json"];

test("three years pass from a phone's screen through the window to a new phone", async (test) => {
  const old = await visitor(test, PHONE);
  await plantSaves(old.page, THREE_YEARS);
  await old.open();
  for (const name of ["Games", "Your record", "Move to another device"]) await press(old.page, name);
  await old.page.getByRole("dialog").waitFor();
  // A camera sees the screen askew, blurred, and with fewer pixels.
  const asCameraSees = ["-rotate", "6", "-blur", "0x1.5", "-resize", "60%"];
  const link = await scan(() => old.page.screenshot(), ...asCameraSees);
  assert.ok(link.startsWith(`${old.host.address}#progress=`));
  await old.page.setViewportSize({ width: 320, height: 568 });
  assert.equal(await scan(() => old.page.screenshot()), link);
  await old.page.close();

  const desktop = await Desktop.start();
  test.after(() => desktop.close());
  await desktop.launch("play", link);
  const { left, right, top, bottom } = await until("the question", () => findColour(desktop.screenshot(), AMBER));
  await desktop.clickAt((left + right) / 2, (top + bottom) / 2);
  await becomes(() => desktop.saved()["v2/journey.json"], THREE_YEARS["v2/journey.json"]);
  // The dialog's last controls are this button, Shortcuts and Done, with the server's address between.
  desktop.xdotool("key", "--delay", 500, "s", ...Array(4).fill("shift+Tab"), "Return");
  const windowsLink = await scan(() => desktop.screenshot());

  const { page, open } = await old.newDevice();
  await plantSaves(page, { "v2/journey.json": { version: 2, days: { "2020-01-01": { tries: 2, stars: 3 } } } });
  await open(new URL(windowsLink, "http://a").hash.slice(0, -9));
  await heard(page, "cut short or damaged");
  await open(new URL(windowsLink, "http://a").hash);
  await press(page, "Add it here");
  await heard(page, "1098 daily boards");
  const { stars, days } = await journeyOf(page);
  assert.deepEqual([stars, Object.keys(days).length], [THREE_YEARS["v2/journey.json"].stars, 1099]);
  assert.ok(!page.url().includes("progress") && !old.host.namesSent.join().includes("progress"));
});

test("Chromium finds the page installable, and its prompt is offered once, after a win", async (test) => {
  const { host, context, page, open, reload } = await visitor(test, { reducedMotion: "reduce" });
  await plantSaves(page, ABOUT_TO_WIN);
  await page.addInitScript(() => {
    const offer = () =>
      dispatchEvent(
        Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.wasPrompted = true) }),
      );
    addEventListener("load", offer);
  });
  await open();
  await isKeptOffline(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  const { icons, screenshots, shortcuts } = JSON.parse(data);
  assert.deepEqual([errors, icons.some((icon) => icon.purpose === "maskable")], [[], true]);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const { width, height } = PNG.sync.read(Buffer.from(await (await fetch(host.address + src)).arrayBuffer()));
    assert.equal(`${width}x${height}`, sizes);
  }

  await page.keyboard.press("3");
  await heard(page, "Keep Fleeting on this device?");
  await press(page, "Install");
  await until("the prompt", () => page.evaluate(() => window.wasPrompted));
  await becomes(async () => (await savesOf(page))["v2/progress.json"]?.has_seen_install_offer, true);
  await reload();
  await open(new URL(shortcuts[0].url, host.address).href);
  await until("today's board", () => page.url().includes("?day="));
});

test("an iPhone's installed app opens with the progress in it", async (test) => {
  const safari = await visitor(test, { ...PHONE, ratio: 1, hasTouch: true });
  const asSafari = () => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  await safari.page.addInitScript(asSafari);
  await plantSaves(safari.page, { ...longHistory(9), ...ABOUT_TO_WIN });
  await safari.open();
  await safari.page.keyboard.press("3");
  await heard(safari.page, "Keep Fleeting on this device?");
  assert.ok(!safari.page.url().includes("progress"), "sharing the page must not share the progress");
  await press(safari.page, "Install");
  await until("the app's address", () => safari.page.url().includes("?app#progress="));
  const manifest = await safari.page.evaluate(async () =>
    (await fetch(document.querySelector("#manifest").href)).json(),
  );
  assert.equal(manifest.start_url, safari.page.url());

  const app = await safari.newDevice();
  await app.context.addInitScript(asSafari);
  await app.context.addInitScript(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
  });
  await app.open(manifest.start_url);
  await heard(app.page, "Imported:");
  assert.deepEqual(await journeyOf(app.page), await journeyOf(safari.page));
  await app.page.keyboard.press("5");
  await heard(app.page, "O plays");
  const game = new URL(app.page.url()).hash.slice(1);

  const nextLaunch = await app.newTab();
  await nextLaunch.open(manifest.start_url);
  await nextLaunch.shows(game);
});
