// How often the review and the hints contradict each other, and how long each takes.

import { execFileSync, spawnSync } from "node:child_process";
import { program } from "../support/program.js";
import { LONG_GAME, PRESETS } from "./commands.js";
import { medianMilliseconds } from "./common.js";

const GAMES = Number(process.env.FLEETING_GAMES ?? 100);
/** There are fewer of these games, because each of their hints takes a long search. */
const HINTED_GAMES = Number(process.env.FLEETING_GAMES ?? 40);
const OPENING_PLIES = 2;
const CONDEMNING = ["mistake", "blunder"];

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
      if (CONDEMNING.includes(judgement)) condemned.push({ before: truncated(record, ply), cell, suggestion });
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

/** @param {string} flags the players and the flags of `match` */
function gamesOfMatch(flags) {
  const words = `match ${flags} --write-games -`.split(" ");
  const lines = execFileSync(program, words, { stdio: "pipe" }).toString().split("\n");
  return lines.filter((line) => line && !line.startsWith("#"));
}

/**
 * Plays a game to its end, with the hints on one side and Expert on the other.
 * @param {string} build
 * @param {string} opening
 * @param {number} seed The hints play X if it is even.
 */
function followHints(build, opening, seed) {
  /** @param {string} record */
  const hint = (record) => answers(build, "analyze", [record])[0].suggestion;
  /** @param {string} record `move` refuses a finished game, and its answer then has no cell. */
  const reply = (record) =>
    JSON.parse(spawnSync(build, ["move", "--opponent=expert", `--seed=${seed}`, "--json", record]).stdout.toString())
      .cell;
  for (let record = opening, ply = OPENING_PLIES; ; ply++) {
    const cell = ply % 2 === seed % 2 ? hint(record) : reply(record);
    if (!cell) return answers(build, "analyze", [record])[0];
    record += ` ${cell}`;
  }
}

/**
 * Counts the hints that the review condemns, in games on Courtyard that the hints play against Expert. Such games
 * reach the close positions in which a hint can be wrong, which games between weaker players seldom do.
 * @param {string} build
 */
export function countCondemnedHints(build) {
  const openings = gamesOfMatch(`novice novice --rules 6x6-5-8 --opening ${OPENING_PLIES} --games ${HINTED_GAMES}`);
  const counts = { won: 0, drawn: 0, lost: 0, hints: 0 };
  const condemned = [];
  for (const [seed, opening] of openings.entries()) {
    const { record, status } = followHints(build, truncated(opening, OPENING_PLIES), seed);
    const [won, lost] = seed % 2 === 0 ? ["x_won", "o_won"] : ["o_won", "x_won"];
    counts[status === won ? "won" : status === lost ? "lost" : "drawn"]++;
    const [{ moves }] = answers(build, "review", [record]);
    for (let ply = OPENING_PLIES + (seed % 2); ply < moves.length; ply += 2) {
      counts.hints++;
      if (CONDEMNING.includes(moves[ply].judgement)) condemned.push(truncated(record, ply + 1));
    }
  }
  return { ...counts, "hints condemned": condemned.length, condemned };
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
    const games = gamesOfMatch(`club club ${preset} --games ${GAMES}`);
    for (const build of builds) console.log(preset, build, countContradictions(build, games));
  }
  for (const build of builds) console.log("The hints against Expert", build, countCondemnedHints(build));
}
