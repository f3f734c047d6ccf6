// The page's storage in a real profile on the disk: after a crash, after an upgrade, and when it is blocked.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { sleep, until } from "./support/common.js";
import { Friend } from "./support/friend.js";
import { becomes, readDatabase, savesOf } from "./support/saves.js";
import { LiveServer } from "./support/server.js";
import { heard, Host, launchWithProfile, press } from "./support/site.js";
import { controls } from "./support/visitor.js";

/** Returns a function that starts Chromium on one profile, as often as it is called. */
async function browserWithProfile(test, preferences = {}) {
  const [host, profile, contexts] = [await Host.start(), mkdtempSync(join(tmpdir(), "fleeting-profile-")), []];
  mkdirSync(join(profile, "Default"));
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(preferences));
  test.after(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    host.close();
    rmSync(profile, { recursive: true, maxRetries: 3 });
  });
  return async () => {
    const context = await launchWithProfile(profile);
    contexts.push(context);
    return { context, ...controls(context.pages()[0], host.address) };
  };
}

async function killAfterOneSecond(context) {
  const tools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await tools.send("SystemInfo.getProcessInfo");
  await sleep(1000);
  const closed = context.waitForEvent("close");
  // Playwright starts the browser as the leader of a process group.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
}

test("a move and a star survive SIGKILL a second later, and a star alone asks to be kept", async (test) => {
  const start = await browserWithProfile(test);
  const first = await start();
  await first.page.addInitScript("navigator.storage.persist = async () => (window.hasAsked = true)");
  await first.open();
  assert.equal(await first.page.evaluate("window.hasAsked"), undefined);
  for (const name of ["Journey", "The Molehill"]) await press(first.page, name);
  await heard(first.page, "Play next to your X");
  await first.page.keyboard.type("b1");
  const [, reply] = await until("the reply", async () =>
    /O plays (\w\d)/.exec(await first.page.locator("#news").textContent()),
  );
  await first.page.keyboard.type(reply === "a1" ? "d1" : "a1");
  await heard(first.page, "all three stars");
  assert.ok(await first.page.evaluate("window.hasAsked"));
  await killAfterOneSecond(first.context);

  const second = await start();
  await second.open("#classic:b2");
  assert.deepEqual((await savesOf(second.page))["v2/journey.json"].stars, { molehill: 3 });
  await heard(second.page, "The game is open");
  for (const key of "193") await second.page.keyboard.press(key);
  await second.shows("classic:b2a1c3c1");
  await killAfterOneSecond(second.context);

  const third = await start();
  await third.open();
  await third.shows("classic:b2a1c3c1");
});

function samples(format) {
  const folder = join("tests/saves", format);
  const names = readdirSync(folder, { recursive: true }).filter((name) => /(?<!export)\.json$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

for (const [format, lastGame] of [
  ["v1", "vanishing:b3a1b2"],
  ["v2", "vanishing:b2a1"],
]) {
  test(`saves of ${format} in localStorage move to IndexedDB whole, and only once the copy is committed`, async (test) => {
    const { page, open, reload, shows } = await (await browserWithProfile(test))();
    const texts = samples(format);
    const namesLeft = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("fleeting/")));
    await page.addInitScript((texts) => {
      if (sessionStorage.hasBeenFilled) return;
      sessionStorage.hasBeenFilled = true;
      for (const [name, text] of Object.entries(texts)) localStorage[`fleeting/${name}`] = text;
      IDBObjectStore.prototype.put = function () {
        this.transaction.abort();
      };
    }, texts);
    await open();
    assert.equal((await namesLeft()).length, Object.keys(texts).length);

    await open("?again");
    await shows(lastGame);
    await becomes(namesLeft, []);
    await reload();
    await shows(lastGame);
    const copies = await page.evaluate(readDatabase);
    for (const [name, text] of Object.entries(texts)) assert.equal(copies[name], text, name);
  });
}

test("with site data blocked, a reload keeps the seat in a live game", async (test) => {
  const blocksSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  const { context, page, open, reload } = await (await browserWithProfile(test, blocksSiteData))();
  const server = await LiveServer.start(test);
  const friend = await Friend.invite(await context.newPage(), server.address);
  await page.bringToFront();
  await open(friend.link);
  await assert.rejects(page.evaluate("localStorage.length"), /SecurityError/);
  await heard(page, "A friend has invited you");
  await press(page, "Join");
  await friend.play("b2");
  await reload();
  await heard(page, "Your move, as O");
  await page.keyboard.press("1");
  await friend.sees((state) => state.record === "vanishing: b2 a1");
});
