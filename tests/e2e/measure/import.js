// How long `fleeting import` takes over 10,000 games, with this build and with any that FLEETING_OTHER names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program } from "../support/program.js";
import { median } from "./common.js";

const GAMES = 10_000;
const ROUNDS = 3;

/** An export that holds many copies of one finished game, each with an id of its own. */
function largeExport() {
  const sample = JSON.parse(readFileSync("tests/saves/v2/export.json", "utf8"));
  const finished = sample.games.find((/** @type {{ result?: object }} */ game) => game.result);
  const games = Array.from({ length: GAMES }, (_, index) => ({ ...finished, id: index.toString(16).padStart(12, "0") }));
  return JSON.stringify({ ...sample, games });
}

export function largeImport() {
  const folder = mkdtempSync(join(tmpdir(), "fleeting-"));
  const file = join(folder, "export.json");
  writeFileSync(file, largeExport());
  /** @type {{ path: string, seconds: number[] }[]} */
  const builds = [{ path: program, seconds: [] }];
  if (process.env.FLEETING_OTHER) builds.push({ path: process.env.FLEETING_OTHER, seconds: [] });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { path, seconds } of builds) {
      const env = { FLEETING_DATA_DIR: mkdtempSync(join(folder, "saves-")) };
      const started = performance.now();
      const answer = execFileSync(path, ["import", file, "--json"], { env, encoding: "utf8" });
      seconds.push((performance.now() - started) / 1000);
      assert.equal(JSON.parse(answer).games, GAMES);
    }
  }
  for (const { path, seconds } of builds) console.log(`${path}: ${median(seconds).toFixed(2)} s (median of ${ROUNDS})`);
  rmSync(folder, { recursive: true });
}
