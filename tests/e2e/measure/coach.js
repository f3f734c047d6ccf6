// How often the review and the hints contradict each other, and how long each takes.

import { execFileSync } from "node:child_process";
import { program } from "../support/program.js";
import { LONG_GAME, PRESETS } from "./commands.js";
import { medianMilliseconds } from "./common.js";

const GAMES = Number(process.env.FLEETING_GAMES ?? 100);

/**
 * @typedef {object} Condemned a move that the review calls a mistake or a blunder
 * @property {string} before the record before the move
 * @property {string} cell
 * @property {string} suggestion the better move
 */

/**
 * @param {string} build
 * @param {"analyze" | "review"} command
 * @param {string[]} records
 */
function answers(build, command, records) {
  const lines = execFileSync(build, [command, "--json", "-"], { input: records.join("\n"), maxBuffer: Infinity });
  return lines
    .toString()
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/**
 * @param {string} record
 * @param {number} plies
 */
const truncated = (record, plies) =>
  record
    .split(" ")
    .slice(0, plies + 1)
    .join(" ");

/**
 * @param {string} build
 * @param {string[]} games
 */
function countContradictions(build, games) {
  const started = performance.now();
  const reviews = answers(build, "review", games);
  const seconds = (performance.now() - started) / 1000;
  /** @type {Condemned[]} */
  const condemned = [];
  for (const { record, moves } of reviews) {
    for (const [ply, { cell, suggestion, judgement }] of moves.entries()) {
      if (["mistake", "blunder"].includes(judgement))
        condemned.push({ before: truncated(record, ply), cell, suggestion });
    }
  }
  const afterBetter = answers(
    build,
    "analyze",
    condemned.map(({ before, suggestion }) => `${before} ${suggestion}`),
  );
  const hints = answers(
    build,
    "analyze",
    condemned.map(({ before }) => before),
  );
  return {
    condemned: condemned.length,
    "with a better move that is proved lost": afterBetter.filter(({ outcome }) => outcome === "win").length,
    "that were the hint": hints.filter(({ suggestion }, index) => suggestion === condemned[index].cell).length,
    "seconds of review": Math.round(seconds),
  };
}

export function coach() {
  const builds = [program, process.env.FLEETING_OTHER].filter((build) => build !== undefined);
  const positions = Array.from({ length: 50 }, (_, plies) => truncated(LONG_GAME, plies));
  for (const build of builds) {
    const review = medianMilliseconds(() => answers(build, "review", [LONG_GAME]));
    // As text, an analysis also explains every move, as a hint does.
    const hints = medianMilliseconds(() => execFileSync(build, ["analyze", "-"], { input: positions.join("\n") }));
    const hint = hints / positions.length;
    console.log(`${build}: a review of 50 plies takes ${review.toFixed(0)} ms, and a hint ${hint.toFixed(1)} ms`);
  }
  for (const preset of PRESETS) {
    const flags = `match club club ${preset} --games ${GAMES} --write-games -`.split(" ");
    const lines = execFileSync(program, flags, { stdio: "pipe" }).toString().split("\n");
    const games = lines.filter((line) => line && !line.startsWith("#"));
    for (const build of builds) console.log(preset, build, countContradictions(build, games));
  }
}
