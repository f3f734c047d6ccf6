// Runs the parts of scripts/measure that were asked for.

import { pageFrames, start, windowFrames } from "./builds.js";
import { coach } from "./coach.js";
import { matches, presets, stream } from "./commands.js";
import { rest, saves } from "./footprint.js";
import { largeImport } from "./import.js";
import { levels } from "./levels.js";
import { thinking } from "./thinking.js";
import { yardstick } from "./yardstick.js";

const PARTS = {
  start,
  "window-frames": windowFrames,
  "page-frames": pageFrames,
  rest,
  saves,
  import: largeImport,
  thinking,
  levels,
  stream,
  matches,
  presets,
  coach,
  yardstick,
};

/** @type {Record<string, string>} */
const OTHER_NAMES = { download: "start", slices: "thinking" };
const wanted = process.argv.slice(2).map((name) => OTHER_NAMES[name] ?? name);
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await part();
}
