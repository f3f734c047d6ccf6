// Figures that come from the real window and the real page.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { sleep } from "../support/common.js";
import { Desktop } from "../support/program.js";
import { started } from "../support/site.js";
import { median, processTimes, TICKS_PER_SECOND, withPage } from "./common.js";

// Chromium compiles and collects garbage for a while after a page has gone quiet.
const SETTLING_MS = 30_000;
const REST_MS = 10_000;
const SAVED_GAME = readFileSync("tests/saves/v2/v2/games/000000000002.json", "utf8");

/**
 * @param {string} label
 * @param {() => Promise<number[]> | number[]} read frames and processor seconds so far
 */
async function atRest(label, read) {
  await sleep(SETTLING_MS);
  const before = await read();
  await sleep(REST_MS);
  const [frames, seconds] = (await read()).map((value, index) => value - before[index]);
  console.log(`${label}: ${frames} frames, ${((seconds * 100_000) / REST_MS).toFixed(1)}% of a core`);
}

export async function rest() {
  const desktop = await Desktop.start();
  desktop.env.RUST_LOG = "fleeting=trace";
  await desktop.click(await desktop.open(), "b2");
  const read = () => {
    const [user, system] = readFileSync(`/proc/${desktop.game?.pid}/stat`, "utf8").split(" ").slice(13).map(Number);
    return [desktop.log.split("frame\n").length, (user + system) / TICKS_PER_SECOND];
  };
  await atRest("window, focused", read);
  console.log(`(the window had drawn ${read()[0]} frames by then)`);
  desktop.xdotool("mousemove", 1270, 890, "windowfocus", desktop.xdotool("search", "--maxdepth", 0, "--name", ""));
  await atRest("window, unfocused", read);
  await desktop.close();

  await withPage(async (page, host, browser) => {
    await page.goto(host.address);
    await started(page);
    await page.keyboard.press("5");
    const read = async () => {
      const processes = await processTimes(browser);
      return [await page.evaluate("frameCount"), processes.reduce((sum, { cpuTime }) => sum + cpuTime, 0)];
    };
    await atRest("page, focused (all of Chromium)", read);
    await page.locator("#game").blur();
    await atRest("page, unfocused (all of Chromium)", read);
  });
}

/** @param {() => Promise<unknown>} action */
async function time(action) {
  const started = performance.now();
  await action();
  return Math.round(performance.now() - started);
}

/**
 * @param {string} label
 * @param {() => Promise<unknown>} start
 * @param {(key: string, plies: number) => Promise<unknown>} press waits for the game to have that many plies
 */
async function startAndMove(label, start, press) {
  const [starts, moves] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < 7; run++) {
    starts.push(await time(start));
    await sleep(1500);
    moves.push(await time(() => press("5", 1)));
    await press("u", 0);
  }
  console.log(`${label}: starts in ${median(starts)} ms, moves in ${median(moves)} ms (medians of 7)`);
}

/**
 * Reads only the last game, because reading 10,000 files would take longer than the move.
 * @param {string} folder
 */
function savedCursor(folder) {
  const read = (/** @type {string} */ name) =>
    existsSync(`${folder}/v2/${name}.json`) ? JSON.parse(readFileSync(`${folder}/v2/${name}.json`, "utf8")) : {};
  return read(`games/${read("current").game}`).cursor;
}

export async function saves() {
  for (const count of [0, 10_000]) {
    const ids = Array.from({ length: count }, (_, index) => String(index + 1).padStart(12, "0"));
    const files = ids.map((id) => [`v2/games/${id}.json`, JSON.stringify({ ...JSON.parse(SAVED_GAME), id })]);
    const desktop = await Desktop.start();
    mkdirSync(`${desktop.saves}/v2/games`, { recursive: true });
    for (const [name, text] of files) writeFileSync(`${desktop.saves}/${name}`, text);
    await startAndMove(
      `window, ${count} games`,
      () => desktop.kill().then(() => desktop.open("play", "classic:")),
      async (key, plies) => {
        desktop.xdotool("key", "--delay", 0, key);
        while (savedCursor(desktop.saves) !== plies) await sleep(1);
      },
    );
    await desktop.close();

    await withPage(async (page, host) => {
      await page.goto(`${host.address}#classic:`);
      await started(page);
      const fill = (/** @type {string[][]} */ files) =>
        files.forEach(([name, text]) => localStorage.setItem(`fleeting/${name}`, text));
      await page.evaluate(fill, files);
      await startAndMove(
        `page, ${count} games`,
        () => page.reload().then(() => page.waitForFunction(() => document.getElementById("loading")?.hidden)),
        async (key, plies) => {
          await page.keyboard.press(key);
          await page.waitForFunction((length) => location.hash.length === length, "#classic:".length + 2 * plies);
        },
      );
    });
  }
}
