// What the measurements share.

import { Host, launch } from "../support/site.js";

/** @typedef {import("../support/site.js").Page} Page */
/** @typedef {import("playwright-core").Browser} Browser */

export const TICKS_PER_SECOND = 100;

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * A phone-sized page in a browser of its own, which counts its frames in `frameCount`.
 * @template T
 * @param {(page: Page, host: Host, browser: Browser) => Promise<T>} visit
 */
export async function withPage(visit) {
  const [host, browser] = await Promise.all([Host.start(), launch()]);
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale: "en", colorScheme: "dark" });
  await page.addInitScript(`
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (frame) => (frameCount++, request(frame));`);
  const result = await visit(page, host, browser);
  await browser.close();
  host.close();
  return result;
}

/**
 * The processor seconds that each of Chromium's processes has used, with its kind.
 * @param {Browser} browser
 */
export async function processTimes(browser) {
  const tools = await browser.newBrowserCDPSession();
  return (await tools.send("SystemInfo.getProcessInfo")).processInfo;
}

/**
 * The median time of three runs of `work`.
 * @param {() => unknown} work
 */
export function medianMilliseconds(work) {
  const once = () => {
    const started = performance.now();
    work();
    return performance.now() - started;
  };
  return median([once(), once(), once()]);
}
