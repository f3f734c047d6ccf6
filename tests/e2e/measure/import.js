// The time and the memory that `fleeting import` and `fleeting export` take over large collections, with this build
// and with any that FLEETING_OTHER names.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program } from "../support/program.js";
import { median } from "./common.js";

const ROUNDS = 3;
const SAMPLE = JSON.parse(readFileSync("tests/saves/v2/export.json", "utf8"));

/**
 * An export that holds many copies of one finished game, each with an id of its own.
 * @param {number} count
 */
function largeExport(count) {
  const finished = SAMPLE.games.find((/** @type {{ result?: object }} */ game) => game.result);
  const games = Array.from({ length: count }, (_, index) => ({
    ...finished,
    id: index.toString(16).padStart(12, "0"),
  }));
  return JSON.stringify({ ...SAMPLE, games });
}

/**
 * @param {string[]} command
 * @param {string} saves
 */
function timed(command, saves) {
  const env = { FLEETING_DATA_DIR: saves };
  const { stdout, stderr } = spawnSync("/usr/bin/time", ["-f", "%e %M", ...command], { env, encoding: "utf8" });
  const [seconds, kibibytes] = (stderr.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
  return { seconds, mebibytes: kibibytes / 1024, answer: stdout.trim().slice(0, 70) };
}

export function largeImport() {
  const folder = mkdtempSync(join(tmpdir(), "fleeting-"));
  const file = join(folder, "export.json");
  for (const [name, text] of [
    ["10,000 games", largeExport(10_000)],
    ["100,000 games", largeExport(100_000)],
    ["16 MB of empty games", `{"version":2,"games":[${'{"":0},'.repeat(2_300_000)}{}]}`],
  ]) {
    writeFileSync(file, text);
    for (const path of [program, process.env.FLEETING_OTHER ?? []].flat()) {
      const rounds = Array.from({ length: ROUNDS }, () => {
        const saves = mkdtempSync(join(folder, "saves-"));
        const imported = timed([path, "import", file, "--json"], saves);
        return [imported, timed([path, "export", join(saves, "copy.json"), "--json"], saves)];
      });
      for (const [step, action] of ["import", "export"].entries()) {
        const seconds = median(rounds.map((round) => round[step].seconds));
        const mebibytes = median(rounds.map((round) => round[step].mebibytes)).toFixed(0);
        console.log(`${path}, ${name}, ${action}: ${seconds} s, ${mebibytes} MiB, ${rounds[0][step].answer}`);
      }
    }
  }
  rmSync(folder, { recursive: true });
}
