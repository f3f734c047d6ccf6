// Starts a browser and a file server for one test, and stops them when it ends.

import assert from "node:assert/strict";
import { until } from "./common.js";
import { Host, launch, record, started } from "./site.js";

/**
 * @param {import("playwright-core").Page} page
 * @param {string} address
 */
export function controls(page, address) {
  return {
    page,
    async open(tail = "") {
      await page.goto(tail.startsWith("http") ? tail : address + tail);
      await started(page);
    },
    async reload() {
      await page.reload();
      await started(page);
    },
    /** @param {string} fragment */
    shows: (fragment) => until(fragment, async () => (await record(page)) === fragment),
  };
}

/**
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions & { ratio?: number, allowsErrors?: boolean }} options
 */
export async function visitor(test, { ratio = 1, allowsErrors = false, ...options } = {}) {
  const [host, browser] = await Promise.all([Host.start(), launch(ratio)]);
  /** @type {string[]} */
  const errors = [];
  test.after(async () => {
    await browser.close();
    host.close();
    if (!allowsErrors) assert.deepEqual(errors, []);
  });
  /** Each device has storage of its own. */
  async function newDevice() {
    const viewport = { width: 800, height: 560 };
    const usual = /** @type {const} */ ({ viewport, deviceScaleFactor: ratio, locale: "en", colorScheme: "dark" });
    const context = await browser.newContext({ ...usual, ...options });
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const newTab = async () => controls(await context.newPage(), host.address);
    return { context, newTab, ...(await newTab()) };
  }
  return { host, newDevice, ...(await newDevice()) };
}
