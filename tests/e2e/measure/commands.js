// Figures that come from the command line.

import { execFileSync, spawnSync } from "node:child_process";
import { program } from "../support/program.js";

const PRESETS = ["6x6-5-8", "7x7-5-8"];

/**
 * @param {string} words
 * @param {string} [input]
 */
function cost(words, input) {
  const started = performance.now();
  const { stderr } = spawnSync("/usr/bin/time", ["-f", "%M", program, ...words.split(" ")], {
    input,
    stdio: ["pipe", "ignore", "pipe"],
  });
  return { seconds: (performance.now() - started) / 1000, kibibytes: Number(stderr) };
}

export function stream() {
  const records = execFileSync(program, ["puzzle", "--count", "1000", "--seed", "1", "--json"])
    .toString()
    .trim()
    .split("\n")
    .map((line) => `${JSON.parse(line).record}\n`)
    .join("");
  for (const thousands of [50, 500]) {
    console.log(`analyze on ${thousands},000 lines:`, cost("analyze --json -", records.repeat(thousands)));
  }
  console.log("Novice's self-play on 7x7:", cost("match novice novice --rules 7x7-5-8 --games 4"));
  console.log("Expert's self-play on 7x7:", cost("match expert expert --rules 7x7-5-8 --games 4"));
}

/** @param {string} words */
function match(words) {
  const { as_x, as_o, plies } = JSON.parse(execFileSync(program, `match ${words} --json`.split(" ")).toString());
  const [wins, draws, losses] = ["wins", "draws", "losses"].map((outcome) => as_x[outcome] + as_o[outcome]);
  const games = wins + draws + losses;
  const sides = `X won ${as_x.wins + as_o.losses}, O won ${as_o.wins + as_x.losses}, ${draws} drawn`;
  const score = ((100 * (wins + draws / 2)) / games).toFixed(1);
  console.log(`${words}: ${score}%, ${as_x.wins} wins as X; ${sides}; ${(plies / games).toFixed(1)} plies`);
}

export function matches() {
  const ladder = ["novice gentle", "casual novice", "club casual", "expert club"];
  for (const pair of [...ladder, "perfect expert", "perfect club", "perfect casual", "perfect novice"]) {
    match(`${pair} --games 400`);
  }
  for (const rules of PRESETS) {
    for (const pair of ladder) match(`${pair} --rules ${rules} --games 200 --opening 2`);
  }
}

export function presets() {
  for (const rules of PRESETS) match(`expert expert --rules ${rules} --games 200 --opening 2`);
}
