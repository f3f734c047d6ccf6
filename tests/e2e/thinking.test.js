// The worker that does the page's thinking, and the places of study that a reload comes back to.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { findBoard, heard, press, record } from "./support/site.js";
import { pointIn, until } from "./support/common.js";
import { program } from "./support/program.js";
import { watchErrands } from "./support/thinker.js";
import { visitor } from "./support/visitor.js";

const OPENING = "7x7-5-8:d4c3d3";
const WON_GAME = "6x6-5-8:b3a1c3f6d3a6e3f1f3";

async function playsMastersMove({ page, shows }) {
  const seed = await until("the saved game", () => page.evaluate(() => history.state?.game?.match(/"seed":(\d+)/)[1]));
  await page.keyboard.press("p");
  const answer = execFileSync(program, ["move", "--opponent", "master", "--seed", seed, "--json", OPENING]);
  await shows(OPENING + JSON.parse(answer).cell);
}

test("the worker makes the move that the command line makes, offline too", async (test) => {
  const { context, page, open, reload, shows } = await visitor(test);
  const errands = await watchErrands(page);
  await open(`#${OPENING}`);
  await until("the service worker", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
  await context.setOffline(true);
  await reload();
  await playsMastersMove({ page, shows });
  assert.ok((await errands("Reply"))[0].answered);
});

for (const [trouble, script] of [
  ["is refused", () => void (window.Worker = undefined)],
  [
    "fails as it starts",
    () => {
      window.Worker = class extends Worker {
        postMessage = (message) => super.postMessage(message.game ? { game: new Uint8Array(8) } : message);
      };
    },
  ],
]) {
  test(`where the worker ${trouble}, the page thinks for itself`, async (test) => {
    const { page, open, shows } = await visitor(test, { allowsErrors: true });
    await page.addInitScript(script);
    await open(`#${OPENING}`);
    await playsMastersMove({ page, shows });
  });
}

test("the page rests while the worker thinks, and calls off what it no longer wants", async (test) => {
  const { page, open } = await visitor(test, { reducedMotion: "reduce" });
  const errands = await watchErrands(page);
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.lastFrame = 0;
    window.requestAnimationFrame = (callback) => ((window.lastFrame = performance.now()), request(callback));
    // The worker's answers are held back, so that no race decides how long it seems to think.
    Object.defineProperty(Worker.prototype, "onmessage", { set() {} });
  });
  await open(`#${WON_GAME}`);
  await page.keyboard.press("v");
  await until("a review under way", async () => (await errands("Review")).length > 0);
  await until("two seconds with no frame", () => page.evaluate(() => performance.now() - window.lastFrame > 2000));
  await page.keyboard.press("Escape");
  await until("the errand withdrawn", async () => (await errands("Review"))[0].withdrawn);
  assert.equal((await errands("Review")).length, 1);
});

test("a reload comes back to the same step of a lesson, and to the same puzzle", async (test) => {
  const { page, open, reload } = await visitor(test, { reducedMotion: "reduce" });
  await open("#b2");
  for (const name of ["Learn", "Marks vanish"]) await press(page, name);
  await heard(page, "Play any empty cell");
  await page.mouse.click(...pointIn(await findBoard(page), "c3", page.viewportSize()));
  await heard(page, "Well done");
  await page.keyboard.press("n");
  await heard(page, "Your mark with a 1");
  await reload();
  await heard(page, "Your mark with a 1");
  assert.equal(await record(page), "vanishing:b2");

  await press(page, "Puzzles");
  await heard(page, "win in 2");
  const puzzle = (await page.locator("#news").textContent()).trim();
  await reload();
  await heard(page, puzzle);
});
