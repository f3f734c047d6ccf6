// How long the page's worker takes over a reply, a hint and a review, beside the command line.

import { execFileSync } from "node:child_process";
import { sleep, until } from "../support/common.js";
import { program } from "../support/program.js";
import { started } from "../support/site.js";
import { watchErrands } from "../support/thinker.js";
import { LONG_GAME } from "./commands.js";
import { median, withPage } from "./common.js";

/**
 * Milliseconds for each record, with the program's start spread thin.
 * @param {string} words
 * @param {string[]} records
 */
function natively(words, records) {
  const started = performance.now();
  execFileSync(program, `${words} --json -`.split(" "), { input: records.join("\n") });
  return (performance.now() - started) / records.length;
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const thinking = () =>
  withPage(async (page, host) => {
    const errands = await watchErrands(page);
    /** @param {string} kind @param {number} count */
    const answered = (kind, count) =>
      until(kind, async () => {
        const done = (await errands(kind)).filter((errand) => errand.answered);
        return done.length >= count && done;
      }).then((done) => done || []);
    /** @param {string} kind @param {string} command @param {number} count */
    async function compare(kind, command, count) {
      const done = await answered(kind, count);
      const records = done.map(({ errand }) => JSON.parse(errand)[kind].game);
      const times = done.map(({ sent, answered }) => Number(answered) - sent);
      await sleep(2000);
      const native = natively(command, records).toFixed(0);
      console.log(`${kind}: mean ${mean(times).toFixed(0)} ms, median ${median(times).toFixed(0)}; natively ${native}`);
    }

    await page.goto(`${host.address}#7x7-5-8:d4c3`);
    await started(page);
    for (let count = 1; count <= 8; count++) {
      await sleep(1500);
      await page.keyboard.press("p");
      await answered("Reply", count);
    }
    await compare("Reply", "move --opponent master", 8);
    for (let count = 1; count <= 8; count++) {
      await sleep(1500);
      await page.keyboard.press(count === 1 ? "h" : "u");
      await answered("Hints", count);
    }
    await compare("Hints", "analyze", 8);

    await page.keyboard.press("h");
    await page.goto(`${host.address}#${LONG_GAME.replaceAll(" ", "")}`);
    await sleep(5000);
    await page.keyboard.press("v");
    const moves = await answered("Review", LONG_GAME.split(" ").length - 1);
    const [first, all] = [moves[0], moves[moves.length - 1]].map((move) => Number(move.answered) - moves[0].sent);
    const native = natively("review", [LONG_GAME]).toFixed(0);
    console.log(`Review: first judgement ${first.toFixed(0)} ms, all ${all.toFixed(0)}; natively ${native}`);
  });
