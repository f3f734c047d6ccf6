// Runs the parts of scripts/measure that were asked for.

import { download, rest, saves, slices } from "./footprint.js";
import { matches, presets, stream } from "./commands.js";

const wanted = process.argv.slice(2);
for (const [name, part] of Object.entries({ rest, download, saves, slices, stream, matches, presets })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await part();
}
