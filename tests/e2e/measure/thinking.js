// How long the page's engine takes over a reply, a hint and a review, beside the same requests natively.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { sleep, until } from "../support/common.js";
import { watchEngineRequests } from "../support/engine.js";
import { program } from "../support/program.js";
import { started } from "../support/site.js";
import { LONG_GAME } from "./commands.js";
import { withPage } from "./common.js";

/** @typedef {import("../support/engine.js").EngineRequest} EngineRequest */

const WORKSHOP = join(dirname(program), "examples", "workshop");

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/**
 * The milliseconds that the native engine takes over all these requests. Its replies must be the page's.
 * @param {EngineRequest[]} requests
 */
function natively(requests) {
  const input = requests.map(({ request }) => request).join("\n");
  const lines = execFileSync(WORKSHOP, ["time-requests"], { input }).toString().trim().split("\n");
  assert.deepEqual(
    lines.map((line) => line.slice(line.indexOf(" ") + 1)),
    requests.map(({ reply }) => reply),
  );
  return sum(lines.map(parseFloat));
}

/**
 * @param {string} label
 * @param {number} onPage
 * @param {number} native
 */
function report(label, onPage, native) {
  const ratio = (onPage / native).toFixed(2);
  console.log(`${label}: ${onPage.toFixed(0)} ms on the page, ${native.toFixed(0)} ms natively, ${ratio} times`);
}

export const thinking = () =>
  withPage(async (page, host) => {
    const requestsOf = await watchEngineRequests(page);
    /** @param {string} kind @param {number} count */
    const answered = (kind, count) =>
      until(kind, async () => {
        // Asking the page more often would take time from the engine.
        await sleep(500);
        const done = (await requestsOf(kind)).filter((request) => request.answered);
        return done.length >= count ? done : undefined;
      });
    /** @param {string} kind @param {number} count */
    async function compare(kind, count) {
      const done = await answered(kind, count);
      await sleep(2000);
      const onPage = sum(done.map(({ sent, answered }) => Number(answered) - sent));
      report(`${kind}, mean of ${done.length}`, onPage / done.length, natively(done) / done.length);
    }

    await page.goto(`${host.address}#7x7-5-8:d4c3`);
    await started(page);
    for (let count = 1; count <= 8; count++) {
      await sleep(1500);
      await page.keyboard.press("p");
      await answered("ChooseMove", count);
    }
    await compare("ChooseMove", 8);
    for (let count = 1; count <= 8; count++) {
      await sleep(1500);
      await page.keyboard.press(count === 1 ? "h" : "u");
      await answered("Hints", count);
    }
    await compare("Hints", 8);

    await page.keyboard.press("h");
    await page.goto(`${host.address}#${LONG_GAME.replaceAll(" ", "")}`);
    await sleep(5000);
    await page.keyboard.press("v");
    const moves = await answered("Review", LONG_GAME.split(" ").length - 1);
    const [first, all] = [moves[0], moves[moves.length - 1]].map((move) => Number(move.answered) - moves[0].sent);
    await sleep(2000);
    report(`Review, whose first judgement came in ${first.toFixed(0)} ms`, all, natively(moves));
  });
