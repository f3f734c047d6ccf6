// Runs the parts of scripts/measure that were asked for.

import { pageFrames, start, windowFrames } from "./builds.js";
import { matches, presets, stream } from "./commands.js";
import { rest, saves, slices } from "./footprint.js";

const PARTS = {
  start,
  "window-frames": windowFrames,
  "page-frames": pageFrames,
  rest,
  saves,
  slices,
  stream,
  matches,
  presets,
};

// `download` is another name for `start`, which counts the bytes of a first visit.
const wanted = process.argv.slice(2).map((name) => (name === "download" ? "start" : name));
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await part();
}
