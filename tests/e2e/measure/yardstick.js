// This build's engine against another build's Expert, which FLEETING_OTHER names.

import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { sleep } from "../support/common.js";
import { program } from "../support/program.js";
import { LONG_GAME, PRESETS, summary } from "./commands.js";
import { medianMilliseconds, TICKS_PER_SECOND } from "./common.js";

const other = process.env.FLEETING_OTHER;

/** @param {number} pid */
function processorSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
}

/**
 * @param {string} opponent
 * @param {string} board the flags that choose the rules and the openings
 */
async function duel(opponent, board) {
  const rival = `run:exec '${other}' move --opponent expert --json -`;
  const match = spawn(program, ["match", opponent, rival, ...`${board} --games 200 --move-time 600 --json`.split(" ")]);
  let answer = "";
  match.stdout.on("data", (text) => (answer += text));
  let seconds = [0, 0];
  // The times are read until the two processes are gone, so they miss at most the last tenth of a second.
  while (match.exitCode === null || match.stdout.readable) {
    await sleep(100);
    try {
      const child = Number(readFileSync(`/proc/${match.pid}/task/${match.pid}/children`, "utf8"));
      seconds = [Number(match.pid), child].map(processorSeconds);
    } catch {
      continue;
    }
  }
  console.log(`${opponent} ${board}: ${summary(answer)}; processor seconds ${seconds.join(" against ")}`);
}

export async function yardstick() {
  if (!other) return console.log("FLEETING_OTHER names no other build.");
  for (const reviewer of [program, other]) {
    const seconds = medianMilliseconds(() => execFileSync(reviewer, ["review", "--json", LONG_GAME])) / 1000;
    console.log(`A review by ${reviewer}: ${seconds.toFixed(2)} s`);
  }
  for (const opponent of ["expert", "master"]) {
    for (const board of PRESETS) await duel(opponent, board);
  }
}
