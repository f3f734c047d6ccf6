// The page and the window as a screen reader meets them: by roles and names alone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import axe from "axe-core";
import { AccessibilityBus } from "./support/at-spi.js";
import { sleep, until } from "./support/common.js";
import { analyze, Desktop, program } from "./support/program.js";
import { follow, SCREENS } from "./support/screens.js";
import { LiveServer } from "./support/server.js";
import { control, launch, middleOf, press } from "./support/site.js";
import { visitor } from "./support/visitor.js";

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };

const cellsOf = (page) => page.getByRole("group", { name: "Board" }).getByRole("button");
const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();

/** Plays a cell, and returns the cell of the reply, or nothing if the move has won. */
async function play(page, cell) {
  await press(page, cell);
  const won = page.getByRole("paragraph").filter({ hasText: /^You (beat|earned)/ });
  await control(page, `${cell}: X, countdown 5`).or(won).first().waitFor();
  if (await won.count()) return undefined;
  return (await cellsOf(page).filter({ hasText: "O, countdown 6" }).textContent()).slice(0, 2);
}

async function winFrom(page, record) {
  for (let reply = ""; reply !== undefined;) {
    const { suggestion } = analyze((record += ` ${reply}`));
    record += ` ${suggestion}`;
    reply = await play(page, suggestion);
  }
}

test("by roles and names alone, a game and a level are won, a setting is changed and a dialog is read", async (test) => {
  const { page, open } = await visitor(test, PHONE);
  await open();
  await until("nine cells", async () => (await cellsOf(page).count()) === 9);
  assert.deepEqual((await cellsOf(page).allTextContents()).slice(0, 2), ["a3: empty.", "b3: empty."]);
  const reply = await play(page, "b3");
  await says(page, `O plays ${reply}.`);
  await winFrom(page, `b3 ${reply}`);
  await page.getByRole("main").getByText("You beat Gentle!").waitFor();

  await press(page, "Settings");
  const dialog = page.getByRole("dialog", { name: "Settings" });
  await dialog.getByRole("heading", { name: "Text size" }).waitFor();
  assert.equal(await cellsOf(page).count(), 0, "what the dialog covers is out of reach");
  await dialog.getByRole("switch", { name: "Sound", checked: true }).waitFor();
  await press(page, "Sound");
  await dialog.getByRole("switch", { name: "Sound", checked: false }).waitFor();
  await press(page, "Light");
  await dialog.getByRole("button", { name: "Light", pressed: true }).waitFor();
  await press(page, "Shortcuts");
  await page.getByRole("dialog", { name: "Shortcuts" }).getByText("L: Read out a cell's lines").waitFor();
  await press(page, "Done");
  await press(page, "Done");

  await press(page, "Journey");
  await press(page, "The Molehill");
  await says(page, "Play next to your X");
  const level = JSON.parse(execFileSync(program, ["journey", "--json"]).toString().split("\n")[0]);
  await winFrom(page, level.record);
  await page.getByRole("main").getByText("You earned all three stars!").waitFor();
});

test("the focus goes both ways, and a key reads out the lines through a cell", async (test) => {
  const { page, open, shows } = await visitor(test, PHONE);
  const focused = (name) => control(page, name).and(page.locator(":focus")).waitFor();
  await open("#4x4-3-3-a4b4c4d1d3d4-amber-a1-lantern-d2:a1");
  await control(page, "a1: X. Amber. A mark in amber never vanishes").waitFor();
  await control(page, "b2").focus();
  await page.keyboard.press("ArrowRight");
  await focused("c2");
  await page.keyboard.press("l");
  await says(page, "2 lines pass through c2. a2, b2, c2, d2 Lantern. c1, c2, c3.");
  await page.keyboard.press("Enter");
  await shows("4x4-3-3-a4b4c4d1d3d4-amber-a1-lantern-d2:a1c2");

  await control(page, "Settings").focus();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").and(page.locator(":focus")).waitFor();
  await page.keyboard.press("Escape");
  await focused("Settings");
  await press(page, "More");
  await page.getByRole("dialog").and(page.locator(":focus")).waitFor();
  await page.keyboard.press("Escape");
  await focused("More");
});

test("a finger finds each element where it is drawn, presses it once, and a pointer changes none", async (test) => {
  const { page, open, shows } = await visitor(test, { ...PHONE, hasTouch: true });
  await open("#classic:a1b1c1");
  await control(page, "Undo").tap();
  await shows("classic:a1b1");
  await control(page, "b2").click();
  await shows("classic:a1b1b2");
  await control(page, "b2: X").waitFor();
  await page.getByRole("main").getByText("O to move").waitFor();
  // The link's notice goes by itself, which would be a change.
  await page.getByRole("main").getByText("The game is open").waitFor({ state: "detached" });

  await page.evaluate(() => {
    window.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => window.changes++).observe(document.querySelector("#mirror"), everything);
  });
  await page.mouse.move(...(await middleOf(page, "c3")), { steps: 5 });
  await until("a hand", () => control(page, "c3").evaluate((cell) => getComputedStyle(cell).cursor === "pointer"));
  assert.equal(await page.evaluate(() => window.changes), 0);
});

test("axe-core finds nothing serious on any screen", async (test) => {
  const [server, browser] = await Promise.all([LiveServer.start(test), launch()]);
  test.after(() => browser.close());
  const findings = [];
  for (const [name, route] of Object.entries(SCREENS).filter(([name]) => !name.startsWith("large-text"))) {
    const context = await browser.newContext({ ...PHONE, locale: "en", serviceWorkers: "block" });
    const page = await context.newPage();
    await follow(page, server.address, "en", route);
    let before;
    await until(`the screen ${name}`, async () => {
      await sleep(300);
      const now = await page.locator("body").ariaSnapshot();
      return now.includes("button") && before === (before = now);
    });
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    findings.push(...serious.map(({ id, nodes }) => `${name}: ${id} in ${nodes[0].html}`));
    await context.close();
  }
  assert.deepEqual(findings, []);
});

test("through AT-SPI, the window's cells are read and played, and a switch says its state", async (test) => {
  const desktop = await Desktop.start();
  const bus = await AccessibilityBus.start(desktop);
  test.after(async () => {
    await desktop.close();
    bus.stop();
  });
  await desktop.open("play", "classic:");
  bus.activate(await bus.find("b2: empty."));
  await bus.find("b2: X.");
  bus.activate(await bus.find("Settings"));
  const sound = await bus.find("Sound");
  assert.ok(bus.isOn(sound));
  bus.activate(sound);
  await until("the sound off", () => !bus.isOn(sound));
});
