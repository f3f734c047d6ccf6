// Games on the real page: in two tabs, by link, in full storage, and taken to the window and back.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./support/common.js";
import { program } from "./support/program.js";
import { becomes, gamesIn, lastGame, savesOf } from "./support/saves.js";
import { heard, middleOf, press, record, started } from "./support/site.js";
import { visitor } from "./support/visitor.js";

const FRIENDS_LINK = "?game=0123456789ab&you=o#vanishing:a2";

async function playTheCentre(page) {
  await page.keyboard.press("5");
  return until("the reply", async () => /^vanishing:b2..$/.exec(await record(page))?.[0]);
}

const savedRecords = async (page) =>
  gamesIn(await savesOf(page))
    .map((game) => game.record.replaceAll(" ", ""))
    .sort();

test("your own game and a friend's, in two tabs, are both kept and each reload finds its own", async (test) => {
  const own = await visitor(test);
  await own.open();
  const ownRecord = await playTheCentre(own.page);
  const friends = await own.newTab();
  await friends.open(FRIENDS_LINK);
  await heard(friends.page, "You are O. Your friend played a2.");
  await friends.page.keyboard.press("6");
  await friends.shows("vanishing:a2c2");
  await becomes(() => savedRecords(own.page), ["vanishing:a2c2", ownRecord]);
  await friends.page.close();

  await own.reload();
  await own.shows(ownRecord);
  await becomes(async () => lastGame(await savesOf(own.page)).seats, ["person", "gentle"]);
  const olderAddress = own.page.url();
  await own.page.close();
  const later = await own.newTab();
  await later.open("#vanishing:");
  await later.shows(ownRecord);
  await becomes(() => savedRecords(later.page), ["vanishing:a2c2", ownRecord]);

  await later.page.keyboard.press("p");
  const longer = await until("two more plies", async () => /^vanishing:(..){4}$/.exec(await record(later.page))?.[0]);
  for (const [link, linked] of [
    [FRIENDS_LINK, "vanishing: a2 c2"],
    ["#classic:a1", "classic: a1"],
  ]) {
    await later.open(link);
    await until("the link's game", () => later.page.evaluate((text) => history.state?.game?.includes(text), linked));
    await later.page.goBack();
    await started(later.page);
    await later.shows(longer);
  }
  await later.open(olderAddress);
  await later.shows(longer);
  await becomes(async () => lastGame(await savesOf(later.page)).seats, ["person", "gentle"]);
  await becomes(() => savedRecords(later.page), ["classic:a1", "vanishing:a2c2", longer]);
});

test("two tabs of one game follow each other, and it ends once", async (test) => {
  const first = await visitor(test);
  await first.open("#a1a2b1b2");
  const second = await first.newTab();
  await second.open();
  await second.page.keyboard.press("3");
  await first.shows("vanishing:a1a2b1b2c1");
  await first.page.keyboard.press("9");
  await heard(first.page, "This game is over");
  await becomes(() => savedRecords(first.page), ["vanishing:a1a2b1b2c1"]);
});

test("two phones play a game through the share sheet, and ask to keep it", async (test) => {
  const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
  const host = await visitor(test, phone);
  const phones = [host, await host.newDevice()];
  for (const { page } of phones) {
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => void (window.shared = text.split(" ").at(-1));
      navigator.storage.persist = async () => (window.hasAsked = true);
    });
  }
  let link = "?game=0123456789ab&you=o#classic:a1a2b1";
  for (const [index, key] of ["5", "3"].entries()) {
    const { page, open } = phones[index];
    await open(link);
    await page.keyboard.press(key);
    await page.touchscreen.tap(...(await middleOf(page, "Send your move")));
    link = await until("the share sheet", () => page.evaluate(() => window.shared));
    await until("the move noted as sent", async () => lastGame(await savesOf(page)).sent);
    assert.ok(await page.evaluate(() => window.hasAsked));
  }
  await host.open(link);
  await heard(host.page, "Your friend beat you");
  for (const { page } of phones) await becomes(() => savedRecords(page), ["classic:a1a2b1b2c1"]);
});

/** Runs in the page. It writes to a database of its own until the browser refuses even one byte. */
async function fillStorage() {
  const opening = indexedDB.open("filler");
  opening.onupgradeneeded = () => opening.result.createObjectStore("filler", { autoIncrement: true });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  for (let size = 1 << 16; size >= 1;) {
    const transaction = opening.result.transaction("filler", "readwrite");
    transaction.objectStore("filler").add(crypto.getRandomValues(new Uint8Array(size)));
    const outcome = await new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    if (outcome.type === "abort") size >>= 1;
  }
}

test("in full storage the saved game survives, a reload keeps the new one, and it lands once there is room", async (test) => {
  const { host, context, page, open, reload, shows } = await visitor(test, {
    allowsErrors: true,
    serviceWorkers: "block",
  });
  const tools = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(host.address).origin, quotaSize });
  // Chromium remembers how much room it last found, so the quota must be set before the first write.
  await setQuota(200_000);
  await open();
  const saved = await playTheCentre(page);
  await becomes(() => savedRecords(page), [saved]);
  await page.evaluate(fillStorage);
  await open(FRIENDS_LINK);
  await heard(page, "cannot save");
  await page.keyboard.press("6");
  await shows("vanishing:a2c2");
  await reload();
  await shows("vanishing:a2c2");
  await becomes(() => savedRecords(page), [saved]);
  await setQuota(undefined);
  await heard(page, "everything is saved");
  await becomes(() => savedRecords(page), ["vanishing:a2c2", saved]);
});

test("an export goes from the page to the window and back, and a bad file changes nothing", async (test) => {
  const folder = mkdtempSync(join(tmpdir(), "fleeting-"));
  test.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "games.json");
  const command = (name) =>
    JSON.parse(execFileSync(program, [name, file, "--json"], { env: { FLEETING_DATA_DIR: join(folder, "saves") } }));
  const { page, open, newDevice } = await visitor(test);
  await open("#a1a2b1b2c1");
  await press(page, "Games");
  const download = page.waitForEvent("download", { timeout: 120_000 });
  await press(page, "Export");
  await (await download).saveAs(file);
  await page.close();
  assert.deepEqual(
    [command("import"), command("import"), command("export")],
    [{ games: 1 }, { games: 0 }, { games: 1 }],
  );

  const other = await newDevice();
  await other.open();
  await press(other.page, "Games");
  const chooser = other.page.waitForEvent("filechooser", { timeout: 120_000 });
  await press(other.page, "Import");
  // A Windows shell saves the export again as UTF-16.
  const buffer = Buffer.from(`\ufeff${readFileSync(file, "utf8")}`, "utf16le");
  await (await chooser).setFiles({ name: "games.json", mimeType: "application/json", buffer });
  await heard(other.page, "Imported: one game");
  const before = await savesOf(other.page);
  for (const [buffer, reason] of [
    [readFileSync(file).subarray(0, 200), "the file ends too soon"],
    [Buffer.alloc(17 << 20), "is not one that Fleeting exported"],
    [readFileSync(file), "already have all of that"],
  ]) {
    await other.page.setInputFiles("#file", { name: "games.json", mimeType: "application/json", buffer });
    await heard(other.page, reason);
    assert.deepEqual(await savesOf(other.page), before);
  }
  truncateSync(file, (256 << 20) + 1);
  await other.page.setInputFiles("#file", file);
  await heard(other.page, "over 256 MiB");
});
