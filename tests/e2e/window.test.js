import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { sleep, until } from "./support/common.js";
import { analyze, Desktop } from "./support/program.js";

async function desktopFor(context) {
  const desktop = await Desktop.start();
  context.after(() => desktop.close());
  return desktop;
}

test("a game against the computer is won with real clicks, and survives a kill", async (context) => {
  const desktop = await desktopFor(context);
  const board = await desktop.open();
  let state = analyze("");
  while (state.status === "playing") {
    await desktop.click(board, state.suggestion);
    const before = state.record;
    state = await until("the reply", () => {
      const now = analyze(desktop.saved("current.json")?.record ?? "");
      return now.record !== before && now.to_move !== "o" && now;
    });
  }
  assert.equal(state.status, "x_won");
  await desktop.kill();

  await desktop.open();
  desktop.xdotool("key", "n");
  await until("the computer's opening", () => desktop.saved("current.json").cursor === 1);
  assert.equal(desktop.saved("scores.json").scores["person casual vanishing"].wins, 1);
  assert.equal(readdirSync(`${desktop.saves}/games`).length, 1);
  assert.equal(desktop.log, "");
});

test("keys, Share and paste work in the window", async (context) => {
  const desktop = await desktopFor(context);
  const shows = (record) => until(record, () => desktop.saved("current.json")?.record === record);
  await desktop.open("play", "classic: b2");
  desktop.xdotool("key", "KP_8", "1", "ctrl+z", "c", "3");
  await shows("classic: b2 b3 c3");
  desktop.xdotool("key", "ctrl+c");
  const copied = () => execFileSync("sh", ["-c", "xclip -o -selection clipboard 2>&1 || :"], { env: desktop.env });
  await until("the record on the clipboard", () => copied().toString() === "classic: b2 b3 c3");
  spawn("xclip", ["-selection", "clipboard"], { env: desktop.env }).stdin.end("https://example.org/#5x5-4-4:e5");
  await until("the link on the clipboard", () => copied().includes("example"));
  desktop.xdotool("key", "ctrl+v");
  await shows("5x5-4-4: e5");
  assert.equal(desktop.log, "");
});

test("the window comes to rest", async (context) => {
  const desktop = await desktopFor(context);
  desktop.env.RUST_LOG = "error,fleeting=trace";
  await desktop.click(await desktop.open(), "b2");
  await until("the reply", () => desktop.saved("current.json")?.cursor === 2);
  assert.match(desktop.log, /frame/);
  await until("two seconds with no frame", async () => {
    const before = desktop.log.length;
    await sleep(2000);
    return desktop.log.length === before;
  });
});
