// Figures that compare this build with another in the same run, if FLEETING_OTHER names its program
// and FLEETING_OTHER_SITE its site.

import { readdirSync, readFileSync } from "node:fs";
import { sleep } from "../support/common.js";
import { Desktop, program } from "../support/program.js";
import { isKeptOffline, started } from "../support/site.js";
import { median, processTimes, TICKS_PER_SECOND, withPage } from "./common.js";

const { FLEETING_OTHER, FLEETING_OTHER_SITE } = process.env;
const PROGRAMS = FLEETING_OTHER ? [program, FLEETING_OTHER] : [program];
const SITES = FLEETING_OTHER_SITE ? ["dist", FLEETING_OTHER_SITE] : ["dist"];

/** Games in which every move is to take a mark away, with the keys of those moves. */
const GAMES = [
  { record: "vanishing: c1 b2 a1 b1 b3 a3", moves: "a2 c2 c1 b2 a1 b1 b3 a3 a2 c2 c1 b2 a1 b1" },
  {
    record: "7x7-5-8: a1 c1 e1 g1 b2 d2 f2 a3 c3 e3 g3 b4 d4 f4 a5 c5",
    moves: "e5 g5 b6 d6 f6 a7 c7 e7 g7 a1 c1 e1 g1 b2",
  },
];
/** Shorter than either build's animation, so that every frame counted is an animated one. */
const MOVE_MS = 400;

/**
 * Measures the builds in turn, several times over, and prints each figure's median.
 * @param {string} label
 * @param {string[]} builds
 * @param {number} runs
 * @param {(build: string) => Promise<Record<string, number>>} measure
 */
async function compare(label, builds, runs, measure) {
  /** @type {Record<string, number>[][]} */
  const results = builds.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, build] of builds.entries()) results[index].push(await measure(build));
  }
  for (const [index, build] of builds.entries()) {
    const figure = (/** @type {string} */ name) =>
      `${median(results[index].map((run) => run[name])).toFixed(1)} ${name}`;
    console.log(`${label}, ${build}: ${Object.keys(results[index][0]).map(figure).join(", ")} (medians of ${runs})`);
  }
}

/** @typedef {{ frames: number, game: number, drawing: number }} Work frames, and processor seconds */

/**
 * @param {string} moves
 * @param {(keys: string[]) => unknown} press
 * @param {() => Work | Promise<Work>} read
 */
async function costOfFrames(moves, press, read) {
  await sleep(2500);
  const [before, start] = [await read(), performance.now()];
  for (const [index, move] of moves.split(" ").entries()) {
    await press([...move]);
    await sleep(Math.max(0, start + (index + 1) * MOVE_MS - performance.now()));
  }
  const [after, seconds] = [await read(), (performance.now() - start) / 1000];
  const frames = after.frames - before.frames;
  const [game, drawing] = [after.game - before.game, after.drawing - before.drawing].map(
    (time) => (1000 * time) / frames,
  );
  return {
    "ms a frame in all": game + drawing,
    "ms outside the software renderer": game,
    "frames a second": frames / seconds,
  };
}

/** @param {Desktop} desktop */
function windowWork(desktop) {
  const work = { frames: desktop.log.split("frame\n").length, game: 0, drawing: 0 };
  const threads = `/proc/${desktop.game?.pid}/task`;
  for (const thread of readdirSync(threads)) {
    const [name, fields] = readFileSync(`${threads}/${thread}/stat`, "utf8").split(") ");
    const [user, system] = fields.split(" ").slice(11).map(Number);
    work[name.includes("llvmpipe") ? "drawing" : "game"] += (user + system) / TICKS_PER_SECOND;
  }
  return work;
}

export async function windowFrames() {
  for (const { record, moves } of GAMES) {
    await compare(`window, ${record.split(":")[0]}`, PROGRAMS, 3, async (build) => {
      const desktop = await Desktop.start();
      desktop.program = build;
      desktop.env.RUST_LOG = "fleeting=trace";
      await desktop.open("play", record);
      const cost = await costOfFrames(
        moves,
        (keys) => desktop.xdotool("key", ...keys),
        () => windowWork(desktop),
      );
      await desktop.close();
      return cost;
    });
  }
}

export async function pageFrames() {
  for (const { record, moves } of GAMES) {
    await compare(`page, ${record.split(":")[0]}`, SITES, 1, (build) =>
      withPage(async (page, host, browser) => {
        host.folder = build;
        await page.goto(`${host.address}#${record.replaceAll(" ", "")}`);
        await started(page);
        // Chromium goes on compiling the game for some time after it has started.
        await sleep(5000);
        const read = async () => {
          const work = { frames: Number(await page.evaluate("frameCount")), game: 0, drawing: 0 };
          for (const { type, cpuTime } of await processTimes(browser))
            work[type === "GPU" ? "drawing" : "game"] += cpuTime;
          return work;
        };
        return costOfFrames(moves, (keys) => page.keyboard.type(keys.join("")), read);
      }),
    );
  }
}

/** A first visit over a connection of 10 Mbit/s with 40 ms round trips, until the first key has made a move. */
export const start = () =>
  compare("first visit", SITES, 3, (build) =>
    withPage(async (page, host) => {
      host.folder = build;
      const tools = await page.context().newCDPSession(page);
      const speed = 10_000_000 / 8;
      await tools.send("Network.enable");
      await tools.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 40,
        downloadThroughput: speed,
        uploadThroughput: speed,
      });
      const asked = performance.now();
      await page.goto(host.address, { waitUntil: "commit" });
      await page.waitForFunction(() => document.getElementById("loading")?.hidden, null, { polling: 20 });
      await page.keyboard.press("5");
      await page.waitForFunction(() => location.hash.includes("b2"), null, { polling: 20 });
      const playable = performance.now() - asked;
      await isKeptOffline(page);
      return { "ms to the first move": playable, bytes: host.bytesSent };
    }),
  );
