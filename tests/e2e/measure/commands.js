// Figures that come from the command line.

import { execFileSync, spawnSync } from "node:child_process";
import { program } from "../support/program.js";

/** Each preset, with the openings that it is measured from. */
export const PRESETS = ["--rules 5x5-4-5 --fair", "--rules 6x6-5-8 --opening 2", "--rules 7x7-5-8 --opening 2"];
/** Expert against itself, for 50 plies. */
export const LONG_GAME =
  "6x6-5-8: c3 d4 b4 c5 d2 a5 d3 e3 b5 d5 b2 b6 f2 e2 b3 b1 c4 e6 c3 d6 f6 d4 b4 c6 a6 d3 d2 a5 e3 c5 c2 b5 e2 e5 d5 b2 b3 c3 d4 c4 b1 a2 c1 d2 e1 d1 c6 c2 e3 e2";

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
  console.log("Master's self-play on 7x7:", cost("match master master --rules 7x7-5-8 --games 4"));
}

/** @param {string} answer as `match --json` prints it */
export function summary(answer) {
  const { as_x, as_o, plies } = JSON.parse(answer);
  const [wins, draws, losses] = ["wins", "draws", "losses"].map((outcome) => as_x[outcome] + as_o[outcome]);
  const games = wins + draws + losses;
  const sides = `X won ${as_x.wins + as_o.losses}, O won ${as_o.wins + as_x.losses}, ${draws} drawn`;
  const score = ((100 * (wins + draws / 2)) / games).toFixed(1);
  return `${score}%, ${as_x.wins} wins as X; ${sides}; ${(plies / games).toFixed(1)} plies`;
}

/** @param {string} words */
function match(words) {
  console.log(`${words}: ${summary(execFileSync(program, `match ${words} --json`.split(" ")).toString())}`);
}

export function matches() {
  const ladder = ["novice gentle", "casual novice", "club casual", "veteran club", "expert veteran"];
  for (const pair of [...ladder, "perfect expert", "perfect club", "perfect casual", "perfect novice"]) {
    match(`${pair} --games 400`);
  }
  for (const board of PRESETS) {
    for (const pair of [...ladder, "master expert"]) match(`${pair} ${board} --games 200`);
  }
}

export function presets() {
  for (const board of PRESETS) match(`master master ${board} --games 100`);
}
