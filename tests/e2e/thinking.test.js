// The worker that runs the page's engine, and the places of study that a reload comes back to.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { heard, isKeptOffline, middleOf, press, record } from "./support/site.js";
import { until } from "./support/common.js";
import { watchEngineRequests } from "./support/engine.js";
import { program } from "./support/program.js";
import { savesOf } from "./support/saves.js";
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
  const requests = await watchEngineRequests(page);
  await open(`#${OPENING}`);
  await isKeptOffline(page);
  await context.setOffline(true);
  await reload();
  await playsMastersMove({ page, shows });
  assert.ok((await requests("ChooseMove"))[0].answered);
});

test("the engine is not asked for until the first frame is up", async (test) => {
  const { host, page, open } = await visitor(test);
  await page.addInitScript(() => {
    const fetchFile = fetch;
    window.fetch = (address, ...rest) => {
      if (String(address).endsWith("engine.pack")) window.wasLoading = !document.getElementById("loading").hidden;
      return fetchFile(address, ...rest);
    };
  });
  await open();
  await isKeptOffline(page);
  assert.equal(await page.evaluate(() => window.wasLoading), false);
  const packs = host.namesSent.filter((name) => name.endsWith(".pack")).map((name) => name.split("/")[1]);
  assert.deepEqual(packs.sort(), ["engine-worker.pack", "engine.pack", "game.pack"]);
});

for (const [trouble, script] of [
  ["fails as it starts", "throw new Error('broken')"],
  ["crashes on a request", "onmessage = ({ data }) => { if (data.request) throw new Error('broken'); }"],
  ["hangs on a request", "onmessage = ({ data }) => { while (data.request); }"],
]) {
  test(`a worker that ${trouble} is replaced, and the move is the same`, async (test) => {
    const { page, open, shows } = await visitor(test, { allowsErrors: true });
    await page.addInitScript((script) => {
      window.workersStarted = 0;
      window.Worker = class extends Worker {
        constructor(address) {
          super(window.workersStarted++ > 0 ? address : URL.createObjectURL(new Blob([script])));
        }
      };
    }, script);
    await open(`#${OPENING}`);
    await playsMastersMove({ page, shows });
    assert.ok((await page.evaluate(() => window.workersStarted)) >= 2);
  });
}

for (const [trouble, spoil] of [
  ["hangs", (host) => (host.hangs = (name) => name.endsWith("engine-worker.pack"))],
  [
    "is damaged",
    (host) => (host.tamper = (name, body) => (name.endsWith("engine.pack") ? body.fill(0, 99, 120) : body)),
  ],
]) {
  test(`while the engine's download ${trouble} the player is told, and can try again`, async (test) => {
    const { host, page, open } = await visitor(test, { allowsErrors: true, reducedMotion: "reduce" });
    spoil(host);
    await open("#b3a1");
    await page.keyboard.press("h");
    await heard(page, "The computer cannot think");
    host.hangs = () => false;
    host.tamper = (_, body) => body;
    await press(page, "Try again");
    await heard(page, "wins in 6");
  });
}

test("the page rests while the worker thinks, and calls off what it no longer wants", async (test) => {
  const { page, open } = await visitor(test, { reducedMotion: "reduce" });
  const requests = await watchEngineRequests(page);
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.lastFrame = 0;
    window.requestAnimationFrame = (callback) => ((window.lastFrame = performance.now()), request(callback));
    // Only heartbeats reach the page, so that no race decides how long the worker seems to think.
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(listener) {
        setInterval(() => listener({ data: {} }), 500);
      },
    });
  });
  await open(`#${WON_GAME}`);
  await page.keyboard.press("v");
  await until("a review under way", async () => (await requests("Review")).length > 0);
  await until("two seconds with no frame", () => page.evaluate(() => performance.now() - window.lastFrame > 2000));
  await page.keyboard.press("Escape");
  await until("the request cancelled", async () => (await requests("Review"))[0].cancelled);
  assert.equal((await requests("Review")).length, 1);
});

test("a reload comes back to the same step of a lesson, and to the same puzzle", async (test) => {
  const { page, open, reload } = await visitor(test, { reducedMotion: "reduce" });
  await open("#b2");
  for (const name of ["Journey", "First steps", "Marks vanish"]) await press(page, name);
  await heard(page, "Play any empty cell");
  await page.mouse.click(...(await middleOf(page, "c3")));
  await heard(page, "Well done");
  await page.keyboard.press("n");
  await heard(page, "Your mark with a 1");
  await reload();
  await heard(page, "Your mark with a 1");
  assert.equal(await record(page), "vanishing:b2");

  await press(page, "Puzzles");
  await heard(page, "win in 2");
  const puzzle = (await page.locator("#news").textContent()).trim();
  await until("the saved run", async () => (await savesOf(page))["v2/progress.json"]?.run);
  await reload();
  await heard(page, puzzle);
});

test("Back leaves a variation and then the review, and neither changes the game", async (test) => {
  const { page, open, reload } = await visitor(test, { reducedMotion: "reduce" });
  await open("#b2b1a1a2c3");
  for (const key of "vuu") await page.keyboard.press(key);
  await page.keyboard.type("c3");
  await heard(page, "X's best moves");
  await page.goBack();
  await heard(page, "O to move");
  await page.goBack();
  await heard(page, "X wins");
  await reload();
  assert.equal(await record(page), "vanishing:b2b1a1a2c3");
});
