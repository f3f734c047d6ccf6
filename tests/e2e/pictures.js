// The README's animation, and one picture for each line in "Why the edge wins".

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { sleep } from "./support/common.js";
import { Desktop } from "./support/program.js";

const FRAME_MS = 50;
const desktop = await Desktop.start();
mkdirSync("docs/pictures", { recursive: true });

/** @param {string} record */
async function show(record) {
  await desktop.kill();
  await desktop.open("play", record);
  desktop.xdotool("windowsize", desktop.window, 760, 540, "key", "u", "r");
  await sleep(2500);
}

await show("b3 a1 b2 b1 c1 a3");
const frames = [];
for (const key of ["", "9", "6", "1"]) {
  if (key) desktop.xdotool("key", key);
  for (let count = 0; count < 24; count++) {
    frames.push(`${desktop.folder}/${frames.length}.xwd`);
    copyFileSync(`${desktop.folder}/Xvfb_screen0`, frames[frames.length - 1]);
    await sleep(FRAME_MS);
  }
}
const animate = ["-delay", String(FRAME_MS / 10), ...frames.map((frame) => `${frame}[760x540+0+0]`), "+repage"];
execFileSync("convert", [...animate, "+dither", "-layers", "Optimize", "docs/pictures/vanishing.gif"]);

const page = readFileSync("docs/why-the-edge-wins.md", "utf8");
for (const [, line, reply] of page.matchAll(/^ {4}vanishing: (b3 (..).*) .. ..$/gm)) {
  await show(line);
  const crop = ["-", "-crop", "400x400+16+68", "+repage", "-resize", "240x240", "-strip"];
  execFileSync("convert", [...crop, `docs/pictures/b3-${reply}.png`], { input: desktop.screenshot() });
}
await desktop.close();
