// The real page when its host or its browser misbehaves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pointIn, until } from "./support/common.js";
import { LiveServer } from "./support/server.js";
import { findBoard, heard, isKeptOffline, record, started } from "./support/site.js";
import { visitor } from "./support/visitor.js";

test("a 404 in the middle of an upload does not keep a visitor on the old build", async (test) => {
  const { host, page, open } = await visitor(test, { allowsErrors: true });
  await open();
  await isKeptOffline(page);
  let isUploading = true;
  let hasMissed = false;
  host.serveAsBuild("next");
  const asNextBuild = host.tamper;
  host.tamper = (name, body) => {
    if (isUploading && name.endsWith(".pack")) return void (hasMissed = true);
    return asNextBuild(name, body);
  };
  await page.reload();
  await until("the update to fail", async () => {
    const isInstalling = await page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).installing));
    return hasMissed && !isInstalling;
  });
  isUploading = false;
  await page.reload();
  await page.locator("script[src='next/main.js']").waitFor({ state: "attached", timeout: 90_000 });
});

test("whichever of the script and the game fails to arrive, the page says so", async (test) => {
  const { host, page } = await visitor(test, { allowsErrors: true });
  for (const file of ["main.js", "game.pack"]) {
    host.tamper = (name, body) => (name.endsWith(`/${file}`) ? undefined : body);
    await page.goto(host.address);
    await page.getByText("The download failed").filter({ visible: true }).waitFor();
    assert.ok(await page.locator("#progress").isHidden(), file);
  }
  host.tamper = (_, body) => body;
  await page.getByRole("button", { name: "Try again" }).click();
  await findBoard(page);
});

test("after lost graphics it comes back by itself, and says so if they keep failing", async (test) => {
  const { page, open, shows } = await visitor(test, { allowsErrors: true });
  await open("#classic:b2");
  const loaded = page.waitForEvent("load");
  await page
    .locator("#game")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await loaded;
  await started(page);
  await page.keyboard.press("1");
  await shows("classic:b2a1");

  await page.evaluate(() => {
    sessionStorage["fleeting restarts"] = JSON.stringify([1, 2, 3].map(Date.now));
    window.fleetingHost.restart();
  });
  await page.getByText("stopped unexpectedly").waitFor();
});

test("an address that the browser refused is put right with no further input", async (test) => {
  const { page, open, shows } = await visitor(test);
  await open("#classic:");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("too many changes", "SecurityError");
    };
  });
  await page.keyboard.press("5");
  await heard(page, "X plays b2");
  await page.evaluate(() => {
    // With no more frames, only the page itself can try again.
    window.requestAnimationFrame = () => 0;
    setTimeout(() => delete history.replaceState, 500);
  });
  await shows("classic:b2");
});

test("in another site's frame, Share gives the public address", async (test) => {
  const { host, page } = await visitor(test, { permissions: ["clipboard-read", "clipboard-write"] });
  host.tamper = (name, body) =>
    name === "index.html"
      ? body.toString().replace(/data-public-address=".*?"/, 'data-public-address="https://example.org/play/"')
      : body;
  await page.goto(new URL("/embedded", host.address).href);
  await page.mouse.click(...pointIn(await findBoard(page), "c3", page.viewportSize()));
  const frame = page.frames()[1];
  await until("the reply", async () => /^vanishing:c3..$/.test(await record(frame)));
  await page.keyboard.press("Control+c");
  await heard(frame, "Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /^https:\/\/example\.org\/play\/\?game=\w{12}#vanishing:c3..$/);
});

test("a damaged copy of the game in the offline cache is replaced when the player tries again", async (test) => {
  const { page, open } = await visitor(test, { allowsErrors: true });
  await open();
  await isKeptOffline(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const game = (await cache.keys()).find(({ url }) => url.endsWith("/game.pack"));
    await cache.put(game, new Response((await (await cache.match(game)).blob()).slice(0, 99_999)));
  });
  await page.reload();
  await page.getByRole("button", { name: "Try again" }).click();
  await findBoard(page);
});

test("on a static host and on the server, the game's own scripts run and no others do", async (test) => {
  const { host, page, open } = await visitor(test, { allowsErrors: true });
  const server = await LiveServer.start(test);
  await page.addInitScript(() => {
    window.blocked = [];
    addEventListener("securitypolicyviolation", ({ blockedURI }) => window.blocked.push(blockedURI));
  });
  const foreign = `http://fleeting.test:${new URL(host.address).port}/foreign.js`;
  for (const address of [host.address, server.address]) {
    await open(address);
    await isKeptOffline(page);
    await page.keyboard.press("5");
    await until("the worker's reply", async () => /^vanishing:b2..$/.test(await record(page)));
    assert.deepEqual(await page.evaluate(() => window.blocked), []);

    await page.evaluate((src) => {
      for (const properties of [{ text: "window.hasRun = true" }, { src }])
        document.head.append(Object.assign(document.createElement("script"), properties));
    }, foreign);
    // On the server, the header and the page each report a script.
    await until("both to be blocked", () => page.evaluate(() => new Set(window.blocked).size === 2));
    assert.equal(await page.evaluate(() => window.hasRun), undefined);
  }
});
