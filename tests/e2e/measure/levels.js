// How soon a level takes a move on the page, beside a new game, and how long its shape takes to solve.

import { sleep } from "../support/common.js";
import { watchEngineRequests } from "../support/engine.js";
import { heard, started, tabTo } from "../support/site.js";
import { median, withPage } from "./common.js";

const RUNS = 5;

/**
 * The milliseconds from pressing the control that has the focus until a move that is typed at once has been made.
 * @param {import("playwright-core").Page} page
 * @param {string} cell
 */
async function timeToFirstMove(page, cell) {
  await sleep(2000);
  const start = performance.now();
  await page.keyboard.press("Enter");
  await page.keyboard.type(cell);
  const isMade = (/** @type {string} */ words) => document.getElementById("news")?.textContent?.includes(words);
  await page.waitForFunction(isMade, `X plays ${cell}`, { polling: 5 });
  return performance.now() - start;
}

export async function levels() {
  /** @type {Record<string, number[]>} */
  const times = { "a new game": [], "a level": [], "solving its shape in the worker": [] };
  for (let run = 0; run < RUNS; run++) {
    await withPage(async (page, host) => {
      const requests = await watchEngineRequests(page);
      // These stars open The Pond, which has 11 cells.
      await page.addInitScript(`localStorage["fleeting/v2/journey.json"] = '{"version":2,"stars":{"molehill":3}}'`);
      await page.goto(host.address);
      await started(page);
      await page.keyboard.type("a1");
      await heard(page, "O plays");
      await tabTo(page, "New game");
      times["a new game"].push(await timeToFirstMove(page, "c3"));
      await tabTo(page, "Journey");
      await page.keyboard.press("Enter");
      await tabTo(page, "The Pond");
      times["a level"].push(await timeToFirstMove(page, "d2"));
      await heard(page, "O plays");
      const [first] = [...(await requests("LevelHint")), ...(await requests("Judge"))].filter(
        (asked) => asked.answered,
      );
      times["solving its shape in the worker"].push(Number(first.answered) - first.sent);
    });
  }
  for (const [name, values] of Object.entries(times)) {
    console.log(`${name}: ${median(values).toFixed(0)} ms (median of ${RUNS})`);
  }
}
