import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { LIGHT_CELL, showsDialog, sleep, until } from "./support/common.js";
import { checkLongGame, LONG_GAME_SAVES, SMALL_PHONE } from "./support/phone.js";
import { checkMarksAndFade, checkNoSignOfAge, SIX_MARKS } from "./support/picture.js";
import { analyze, Desktop } from "./support/program.js";
import { gamesIn } from "./support/saves.js";

async function desktopFor(context) {
  const desktop = await Desktop.start();
  context.after(() => desktop.close());
  return desktop;
}

const shows = (desktop, record) => until(record, () => desktop.lastGame().record === record);

const copied = (desktop) =>
  String(execFileSync("sh", ["-c", "xclip -o -selection clipboard 2>&1 || :"], { env: desktop.env }));

const hasCopied = (desktop, record) => until(`${record} on the clipboard`, () => copied(desktop) === record);

const seeDialog = (desktop, isOpen) =>
  until(isOpen ? "a dialog" : "no dialog", () => showsDialog(desktop.screenshot()) === isOpen);

async function comeToRest(desktop) {
  await until("two seconds with no frame", async () => {
    const before = desktop.log.length;
    await sleep(2000);
    return desktop.log.length === before;
  });
}

test("a game against the computer is won with real clicks, and survives a kill", async (context) => {
  const desktop = await desktopFor(context);
  const board = await desktop.open();
  let state = analyze("");
  while (state.status === "playing") {
    await desktop.click(board, state.suggestion);
    const before = state.record;
    state = await until("the reply", () => {
      const now = analyze(desktop.lastGame().record);
      return now.record !== before && now.to_move !== "o" && now;
    });
  }
  assert.equal(state.status, "x_won");
  await desktop.kill();

  await desktop.open();
  desktop.xdotool("key", "n");
  await until("the computer's opening", () => desktop.lastGame().cursor === 1);
  const results = gamesIn(desktop.saved()).flatMap((game) => game.result ?? []);
  assert.deepEqual(results, [{ winner: "x", by: "line" }]);
  assert.equal(desktop.log, "");
});

test("the window plays on while another holds the lock of the saves, and closing it finishes saving", async (context) => {
  const desktop = await desktopFor(context);
  await desktop.open("play", "classic: b2");
  await shows(desktop, "classic: b2");
  const holder = spawn("flock", [`${desktop.saves}/v2/lock`, "-c", "echo held; cat"]);
  context.after(() => holder.stdin.end());
  await once(holder.stdout, "data");
  desktop.xdotool("key", "1", "9", "ctrl+c");
  await hasCopied(desktop, "classic: b2 a1 c3");

  const exit = once(desktop.game, "exit");
  desktop.game.kill("SIGINT");
  await until(
    "the window to close",
    () => spawnSync("xdotool", ["search", "--onlyvisible", "--name", "Fleeting$"], { env: desktop.env }).status,
  );
  assert.equal(desktop.lastGame().record, "classic: b2");
  holder.stdin.end();
  assert.deepEqual([await exit, desktop.lastGame().record], [[0, null], "classic: b2 a1 c3"]);
  assert.equal(desktop.log, "");
});

test("keys, Share and paste work in the window", async (context) => {
  const desktop = await desktopFor(context);
  await desktop.open("play", "classic: b2");
  desktop.xdotool("key", "KP_8", "1", "ctrl+z", "c", "3");
  await shows(desktop, "classic: b2 b3 c3");
  desktop.xdotool("key", "ctrl+c");
  await hasCopied(desktop, "classic: b2 b3 c3");
  spawn("xclip", ["-selection", "clipboard"], { env: desktop.env }).stdin.end("https://example.org/#5x5-4-4:e5");
  await until("the link on the clipboard", () => copied(desktop).includes("example"));
  desktop.xdotool("key", "ctrl+v");
  await shows(desktop, "5x5-4-4: e5");

  spawn("xclip", ["-selection", "clipboard"], { env: desktop.env }).stdin.end("Go! a.org/?game=0123456789ab&you=o#a2");
  await until("a friend's link on the clipboard", () => copied(desktop).includes("Go!"));
  desktop.xdotool("key", "ctrl+v");
  await shows(desktop, "vanishing: a2");
  desktop.xdotool("key", "6", "ctrl+c");
  await until("the reply's link", () => copied(desktop).endsWith("/?game=0123456789ab&you=x#vanishing:a2c2"));
  assert.equal(desktop.log, "");
});

test("the window comes to rest, and takes a new size at once with every control in it", async (context) => {
  const desktop = await desktopFor(context);
  desktop.env.RUST_LOG = "error,fleeting=trace";
  await desktop.click(await desktop.open(), "b2");
  await until("the reply", () => desktop.lastGame().cursor === 2);
  assert.match(desktop.log, /frame/);
  await comeToRest(desktop);
  for (const [width, height] of [
    [400, 800],
    [320, 400],
    [400, 400],
  ]) {
    await desktop.resize(width, height);
  }
  desktop.xdotool("key", "n");
  await shows(desktop, "vanishing:");
  await comeToRest(desktop);
  await desktop.click(await desktop.resize(900, 500), "b2");
  await until("b2", () => desktop.lastGame().record.startsWith("vanishing: b2"));
});

test("each mark is drawn on its cell, a departed one goes, and memory mode shows no age", async (context) => {
  const desktop = await desktopFor(context);
  const screen = { screenshot: () => desktop.screenshot(), board: await desktop.open() };
  await desktop.kill();
  await desktop.open("play", SIX_MARKS);
  await checkMarksAndFade(screen, () => desktop.xdotool("key", "9"));
  await desktop.kill();
  desktop.save("settings.json", { memory_mode: true, theme: "light" });
  desktop.cellColour = LIGHT_CELL;
  await desktop.open("play", SIX_MARKS);
  await checkNoSignOfAge(screen);
  assert.equal(desktop.log, "");
});

test("modifiers, repeats and layouts are the window system's", async (context) => {
  const desktop = await desktopFor(context);
  await desktop.open("play", "classic:");
  // X11 names the Alt that is released under Shift "Meta".
  desktop.xdotool("keydown", "Alt_L", "keydown", "Shift_L", "keyup", "64", "keyup", "50", "key", "5", "d", "1");
  await shows(desktop, "classic: b2");

  // These are key codes: Shift, the slash and the 7.
  const typeQuestionMark = async (key) => {
    desktop.xdotool("keydown", "50", "keydown", key, "keyup", "50", "keyup", key);
    await seeDialog(desktop, true);
    desktop.xdotool("key", "Escape");
    await seeDialog(desktop, false);
  };
  await typeQuestionMark("61");
  await typeQuestionMark("61");
  execFileSync("setxkbmap", ["ru"], { env: desktop.env });
  await typeQuestionMark("16");
  desktop.xdotool("key", "ctrl+equal");
  await until("larger text", () => desktop.saved()["v2/settings.json"]?.text_size === 115);
  assert.equal(desktop.lastGame().record, "classic: b2");
});

test("at a phone's size Redo is one click, the list opens at the end, and a reset asks", async (context) => {
  const desktop = await desktopFor(context);
  desktop.env.RUST_LOG = "error,fleeting=trace";
  for (const [name, fields] of Object.entries(LONG_GAME_SAVES)) desktop.save(name, fields);
  await desktop.open();
  await desktop.resize(SMALL_PHONE.width, SMALL_PHONE.height);
  await checkLongGame({
    screenshot: () => desktop.screenshot(),
    tap: (x, y) => desktop.xdotool("mousemove", x, Math.round(y), "click", 1),
    rest: () => comeToRest(desktop),
    saved: () => desktop.saved(),
  });
});
