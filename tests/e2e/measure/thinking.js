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
 * The milliseconds that the page's worker takes over the same requests while the page draws nothing.
 * Without a GPU, drawing takes processor time from the worker.
 * @param {import("playwright-core").Page} page
 * @param {EngineRequest[]} requests
 * @returns {Promise<number>}
 */
const withoutDrawing = (page, requests) =>
  page.evaluate(`(async () => {
    const start = performance.now();
    for (const { request } of ${JSON.stringify(requests)}) {
      const id = fleetingHost.askEngine(request);
      await fleetingHost.engineReply(id);
      fleetingHost.closeEngineRequest(id);
    }
    return performance.now() - start;
  })()`);

/**
 * @param {import("playwright-core").Page} page
 * @param {string} label
 * @param {EngineRequest[]} requests
 * @param {number} inPlay the milliseconds that they took when the game made them
 */
async function report(page, label, requests, inPlay) {
  await sleep(2000);
  const [atRest, native] = [await withoutDrawing(page, requests), natively(requests)];
  const show = (/** @type {number} */ time) => `${time.toFixed(0)} ms (${(time / native).toFixed(2)} times)`;
  console.log(`${label}: ${native.toFixed(0)} ms natively, ${show(inPlay)} in play, ${show(atRest)} without drawing`);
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
      const inPlay = sum(done.map(({ sent, answered }) => Number(answered) - sent));
      await report(page, `${kind}, ${done.length} in all`, done, inPlay);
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
    await report(page, `Review, whose first judgement came in ${first.toFixed(0)} ms`, moves, all);
  });
