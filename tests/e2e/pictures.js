// The README's animation, and one picture for each line in "Why the edge wins".

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { sleep } from "./support/common.js";
import { Desktop } from "./support/program.js";

const FRAME_MS = 40;
const [WIDTH, HEIGHT] = [960, 680];
const desktop = await Desktop.start();
mkdirSync("docs/pictures", { recursive: true });

/**
 * Opens a game against Perfect, with X to move.
 * @param {string} record
 */
async function show(record) {
  await desktop.kill();
  // The game migrates the saves of format 1 only once.
  rmSync(desktop.saves, { recursive: true, force: true });
  const seats = { players: ["person", "perfect"], first_plays: "x", seed: 1 };
  const cursor = record.split(" ").length;
  desktop.save("current.json", {
    record: `vanishing: ${record}`,
    cursor,
    ...seats,
    helped: false,
    imported: false,
    endings: [],
  });
  desktop.save("v2/progress.json", { version: 2, has_seen_countdown_tip: true });
  await desktop.open();
  const board = await desktop.resize(WIDTH, HEIGHT);
  // The pointer starts in the middle of the screen, where it would light up a control.
  desktop.xdotool("mousemove", 1, 1, "sleep", 0.3, "mousemove", WIDTH + 100, HEIGHT + 100);
  await sleep(2000);
  return board;
}

/** @type {string[]} */
const frames = [];

/** @param {number} count */
async function film(count) {
  const start = performance.now();
  for (let frame = 1; frame <= count; frame++) {
    frames.push(`${desktop.folder}/${frames.length}.xwd`);
    copyFileSync(`${desktop.folder}/Xvfb_screen0`, frames[frames.length - 1]);
    await sleep(Math.max(0, start + frame * FRAME_MS - performance.now()));
  }
}

await show("b3 a1 b2 b1 c1 a3 c3 c2");
await film(15);
for (const cell of ["a1", "a2", "a3"]) {
  desktop.xdotool("key", ...cell);
  await film(42);
}
await film(75);
// One at a time, since ImageMagick cannot hold them all.
for (const frame of frames) {
  execFileSync("convert", [`${frame}[${WIDTH}x${HEIGHT}+0+0]`, "+repage", "+dither", `${frame}.gif`]);
}
const options = [
  "--optimize=3",
  "--lossy=30",
  "--colors=256",
  "--loopcount",
  `--delay=${FRAME_MS / 10}`,
  "--no-warnings",
];
execFileSync("gifsicle", [...options, "-o", "docs/pictures/vanishing.gif", ...frames.map((frame) => `${frame}.gif`)]);

const page = readFileSync("docs/why-the-edge-wins.md", "utf8");
for (const [, line, reply] of page.matchAll(/^ {4}vanishing: (b3 (..).*) .. ..$/gm)) {
  const board = await show(line);
  // The margins take in the row numbers and the column letters.
  const side = Math.round((board.right - board.left) * WIDTH) + 54;
  const corner = `+${Math.round(board.left * WIDTH) - 35}+${Math.round(board.top * HEIGHT) - 16}`;
  const crop = ["-", "-crop", `${side}x${side}${corner}`, "+repage", "-resize", "240x240", "-strip"];
  execFileSync("convert", [...crop, `docs/pictures/b3-${reply}.png`], { input: desktop.screenshot() });
}
await desktop.close();
