import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findBoardOfWholeScreen, findColour, LIGHT_CELL, pointIn, sleep, until } from "./support/common.js";
import { checkLongGame, LONG_GAME_SAVES, SMALL_PHONE } from "./support/phone.js";
import { checkMarksAndFade, checkNoSignOfAge, seeMarks, SIX_MARKS } from "./support/picture.js";
import { analyze } from "./support/program.js";
import { savesOf } from "./support/saves.js";
import { findBoard, heard, isKeptOffline, middleOf, press, record, started } from "./support/site.js";
import { visitor } from "./support/visitor.js";

async function winAgainstTheComputer(page, tap) {
  let state = analyze("");
  while (state.status === "playing") {
    const before = state.record;
    await tap(...(await middleOf(page, state.suggestion)));
    state = await until("the reply", async () => {
      const now = analyze(await record(page));
      return now.record !== before && now.to_move !== "o" && now;
    });
  }
  await heard(page, "X wins.");
}

const findWholeBoard = (page) =>
  until("a whole board", async () =>
    findBoardOfWholeScreen(await page.screenshot({ scale: "css" }), page.viewportSize()),
  );

const seeDialog = (page, isOpen) => page.getByRole("dialog").waitFor({ state: isOpen ? "visible" : "detached" });

async function countFrames(page) {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (callback) => (window.frameCount++, request(callback));
  });
  const frames = () => page.evaluate(() => window.frameCount);
  const comeToRest = () =>
    until("two seconds with no frame", async () => {
      const before = await frames();
      await sleep(2000);
      return before > 0 && (await frames()) === before;
    });
  return { comeToRest };
}

test("a game is won with clicks, survives a reload, and leaves Back alone", async (test) => {
  const { page, open, shows } = await visitor(test);
  await open();
  const entries = await page.evaluate(() => history.length);
  await winAgainstTheComputer(page, (x, y) => page.mouse.click(x, y));
  const finished = await record(page);
  await page.reload();
  await started(page);
  await shows(finished);
  await page.keyboard.press("n");
  await until("the computer's opening", async () => /^vanishing:..$/.test(await record(page)));
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("a game is won with taps on a phone, with sound and vibration from the first", async (test) => {
  const { page, open } = await visitor(test, { viewport: { width: 360, height: 640 }, hasTouch: true, ratio: 2 });
  await page.addInitScript(() => {
    window.vibrations = [];
    navigator.vibrate = (pattern) => window.vibrations.push(pattern);
    const start = AudioBufferSourceNode.prototype.start;
    window.ended = [];
    AudioBufferSourceNode.prototype.start = function () {
      const index = window.ended.push(false) - 1;
      this.onended = () => (window.ended[index] = true);
      start.call(this);
    };
  });
  await open();
  await winAgainstTheComputer(page, (x, y) => page.touchscreen.tap(x, y));
  await until("every sound played", () => page.evaluate(() => window.ended.every(Boolean)));
  const moves = analyze(await record(page)).record.split(" ").length - 1;
  assert.ok((await page.evaluate(() => window.ended.length)) > moves);
  const ticks = await page.evaluate(() => window.vibrations.map((pattern) => Math.ceil(pattern.length / 2)));
  assert.deepEqual(
    ticks,
    Array.from({ length: moves }, (_, ply) => (ply < 6 ? 1 : 2)),
  );
});

test("a shared win is played back on a friend's device, who can then take on the same opponent", async (test) => {
  const { page, open, newDevice } = await visitor(test, { permissions: ["clipboard-read", "clipboard-write"] });
  await open();
  await winAgainstTheComputer(page, (x, y) => page.mouse.click(x, y));
  await press(page, "Share");
  await heard(page, "Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();

  const friend = await newDevice();
  await friend.open(link);
  await heard(friend.page, "O plays");
  await heard(friend.page, "X wins");
  await friend.reload();
  await press(friend.page, "Try it yourself");
  await friend.shows("vanishing:");
  await heard(friend.page, "X to move");
  assert.equal(new URL(friend.page.url()).search, "");
});

test("taps land on the right cell of 7×7 at an odd pixel ratio, and after rotation", async (test) => {
  const [upright, sideways] = [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ];
  const { page, open, shows } = await visitor(test, { viewport: upright, hasTouch: true, ratio: 2.625 });
  let played = "7x7-5-8:";
  await open(`#${played}`);
  for (const [view, cells] of [
    [upright, ["a1", "g7", "d4"]],
    [sideways, ["g1", "a7", "c5"]],
  ]) {
    await page.setViewportSize(view);
    const board = await findWholeBoard(page);
    for (const [index, cell] of cells.entries()) {
      await page.touchscreen.tap(...pointIn(board, cell, view, 7, index % 2 ? 0.15 : 0.85));
      await shows((played += cell));
    }
  }
});

test("it plays inside an iframe", async (test) => {
  const { host, page } = await visitor(test);
  await page.goto(new URL("/embedded", host.address).href);
  await started(page.frames()[1]);
  await page.mouse.click(...(await middleOf(page.frames()[1], "c3")));
  await until("the reply", async () => /^vanishing:c3..$/.test(await record(page.frames()[1])));
});

test("links load, share and paste, and a bad one says why", async (test) => {
  const { host, context, page, open, shows } = await visitor(test, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await open("#ｂ３，ａ１");
  await page.keyboard.press("5");
  await shows("vanishing:b3a1b2");
  await page.keyboard.press("Control+c");
  await heard(page, "Copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  assert.match(page.url().slice(host.address.length), /^\?game=\w{12}#vanishing:b3a1b2$/);
  await open("#a1<b>a2");
  await heard(page, "<b>a2: that is not a cell");
  await shows("vanishing:b3a1b2");
  await page.evaluate(() => navigator.clipboard.writeText("classic: 1. a1 a2"));
  await page.keyboard.press("Control+v");
  await shows("classic:a1a2");

  await context.clearPermissions();
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await page.keyboard.press("Control+c");
  await page.locator("#by-hand").waitFor();
  assert.equal(await page.locator("#by-hand-text").inputValue(), page.url());
});

test("with storage blocked it says so in the system's language, and plays on", async (test) => {
  const { page, open, shows } = await visitor(test, { locale: "zh-TW" });
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await open("#b2");
  await heard(page, "無法儲存");
  await page.keyboard.press("1");
  await shows("vanishing:b2a1");
});

test("a missing WebGL2 and a failed download are said plainly", async (test) => {
  const { host, page } = await visitor(test, { allowsErrors: true });
  for (const damage of [() => undefined, (body) => body.subarray(0, 99_999), (body) => body.fill(0, 50_000, 50_010)]) {
    host.tamper = (name, body) => (name.endsWith(".pack") ? damage(body) : body);
    await page.goto(host.address);
    await page.getByText("The download failed. Check").waitFor();
    assert.ok(await page.getByRole("button", { name: "Try again" }).isVisible());
  }
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await page.getByText("needs WebGL2").waitFor();
});

test("a first visit is 3.5 MB or less, the second starts offline, and a new build arrives by itself", async (test) => {
  const { host, context, page, open } = await visitor(test, { allowsErrors: true });
  await open();
  await isKeptOffline(page);
  assert.ok(host.bytesSent <= 3_500_000, `${host.bytesSent} bytes`);

  host.tamper = () => undefined;
  await context.setOffline(true);
  await page.reload();
  await started(page);
  await page.keyboard.press("5");
  await heard(page, "O plays");

  const build = /(\d+)\/main\.js/.exec(readFileSync("dist/index.html", "utf8"))[1];
  // itch.io would label a file that begins as gzip does, and the browser would then unpack it unasked.
  assert.notEqual(readFileSync(`dist/${build}/game.pack`).toString("hex", 0, 2), "1f8b");
  host.serveAsBuild("next");
  await context.setOffline(false);
  await page.reload();
  await page.locator("script[src='next/main.js']").waitFor({ state: "attached", timeout: 90_000 });
  await started(page);
  assert.match(await record(page), /^vanishing:b2..$/);
});

test("under phone emulation the page has the phone's layout, rests, and turns at once", async (test) => {
  const phone = { viewport: { width: 320, height: 600 }, deviceScaleFactor: 3.5, hasTouch: true, isMobile: true };
  const { page, open, shows } = await visitor(test, { ...phone, reducedMotion: "reduce" });
  const { comeToRest } = await countFrames(page);
  await open("#classic:");
  assert.deepEqual(await page.locator("#game").evaluate(({ width, height }) => [width, height]), [1120, 2100]);
  await page.touchscreen.tap(...pointIn(await findWholeBoard(page), "a3", page.viewportSize()));
  await shows("classic:a3");
  await comeToRest();
  await page.setViewportSize({ width: 600, height: 320 });
  await page.touchscreen.tap(...pointIn(await findWholeBoard(page), "b2", page.viewportSize()));
  await shows("classic:a3b2");
});

test("each mark is drawn on its cell, a departed one goes, the page rests, and memory mode shows no age", async (test) => {
  const { page, open } = await visitor(test);
  const { comeToRest } = await countFrames(page);
  await open();
  assert.ok((await page.evaluate(() => window.frameCount)) < 100, "the loading screen outstayed the first picture");
  const screen = { screenshot: () => page.screenshot(), board: await findBoard(page) };
  await open(`#${SIX_MARKS}`);
  await checkMarksAndFade(screen, () => page.keyboard.press("9"));
  await comeToRest();

  await page.emulateMedia({ colorScheme: "light" });
  await until("the light theme", async () => findColour(await page.screenshot(), LIGHT_CELL));
  await page.keyboard.press("u");
  await seeMarks(screen, "a1:O b1:O c1:X b2:X a3:O b3:X");
  await page.evaluate(() => (localStorage["fleeting/v2/settings.json"] = '{"version":2,"memory_mode":true}'));
  await page.reload();
  await started(page);
  await checkNoSignOfAge(screen);
});

test("Back closes a dialog or a review, and closing them leaves nothing behind for it", async (test) => {
  const { page, open, shows } = await visitor(test);
  const depth = (wanted) =>
    until(`depth ${wanted}`, () => page.evaluate((wanted) => history.state?.depth === wanted, wanted));
  const back = () => page.evaluate(() => history.back());
  await open("#a1a2b1b2c1");
  for (const key of ["v", "Home"]) await page.keyboard.press(key);
  await heard(page, "X to move");
  await page.keyboard.press("s");
  await depth(2);
  await seeDialog(page, true);
  await heard(page, "Dialog: Settings");
  await back();
  await seeDialog(page, false);
  await depth(1);
  await back();
  await heard(page, "X wins");
  await depth(0);

  // The entry beneath a dialog holds the game from before it, which must not come back.
  await page.keyboard.press("s");
  await depth(1);
  await page.reload();
  await started(page);
  for (const key of ["s", "Escape", "n", "5"]) await page.keyboard.press(key);
  await shows("vanishing:b2");
  await back();
  await until("the page before the game", () => page.url() === "about:blank");
});

test("Tab leaves the game only after an Esc that closed nothing, and keys mean what they typed", async (test) => {
  const { page, open, shows } = await visitor(test);
  const hasFocus = () => page.evaluate(() => Boolean(document.activeElement.closest("main")));
  await open("#classic:");
  for (const key of ["s", "Escape", "Tab"]) await page.keyboard.press(key);
  await page.locator("[role=button]:focus").waitFor();
  assert.ok(await hasFocus());

  // Shift and 7 on a Russian keyboard, twice over, with no key-up that matches.
  const questionMark = { key: "?", code: "Digit7", shiftKey: true, bubbles: true };
  for (let time = 0; time < 2; time++) {
    await page.keyboard.down("Shift");
    await page.locator("#game").dispatchEvent("keydown", questionMark);
    await page.keyboard.up("Shift");
    await seeDialog(page, true);
    await page.keyboard.press("Escape");
    await seeDialog(page, false);
  }
  // macOS sends no key-up for a key that is let go under Cmd.
  await page.locator("#game").dispatchEvent("keydown", { key: "Alt", code: "AltLeft", altKey: true });
  await page.locator("#game").dispatchEvent("keyup", { key: "Meta", code: "AltLeft" });
  for (const key of ["5", "d", "1", "c", "3", "Control+="]) await page.keyboard.press(key);
  await shows("classic:b2c3");
  await until("larger text", async () => (await savesOf(page))["v2/settings.json"]?.text_size === 115);

  await page.keyboard.press("Escape");
  await heard(page, "Tab now leaves the game");
  await page.keyboard.press("Tab");
  assert.ok(!(await hasFocus()));
});

test("a button takes every tap, however long the page has rested and the finger stays", async (test) => {
  const { context, page, open } = await visitor(test, { viewport: { width: 360, height: 640 }, hasTouch: true });
  await open("#b2");
  const [x, y] = await middleOf(page, "Hints");
  const finger = await context.newCDPSession(page);
  const hasHints = async () => (await savesOf(page))["v2/settings.json"]?.hints;
  for (const [index, held] of [60, 150, 1200, 90].entries()) {
    await sleep(2000);
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await sleep(held);
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await until(`tap ${index}`, async () => (await hasHints()) === (index % 2 === 0));
  }
});

test("a finger that rests on the screen does not block a tap by another", async (test) => {
  const viewport = { width: 360, height: 640 };
  const { context, page, open, shows } = await visitor(test, { viewport, hasTouch: true });
  await open("#classic:");
  const [x, y] = await middleOf(page, "a3");
  const [buttonX, buttonY] = await middleOf(page, "Change game");
  const resting = { id: 0, x: buttonX, y: buttonY };
  const tapping = { id: 1, x, y };
  const fingers = await context.newCDPSession(page);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [resting] });
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [resting, tapping] });
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [tapping] });
  await shows("classic:a3");
  // Lifting the resting finger does not press the button beneath it.
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.keyboard.press("5");
  await shows("classic:a3b2");
});

test("on a phone Redo is one tap, the list opens at the end, and a reset asks", async (test) => {
  const { page, open } = await visitor(test, { viewport: SMALL_PHONE, hasTouch: true });
  const { comeToRest } = await countFrames(page);
  await page.addInitScript((saves) => {
    for (const [name, fields] of saves) localStorage[`fleeting/${name}`] = JSON.stringify({ version: 1, ...fields });
  }, Object.entries(LONG_GAME_SAVES));
  await open();
  await checkLongGame({
    screenshot: () => page.screenshot(),
    tap: (x, y) => page.touchscreen.tap(x, y),
    rest: comeToRest,
    saved: () => savesOf(page),
  });
});
