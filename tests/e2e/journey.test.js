// The Journey and today's board on the real page, whose worker solves each shape.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { until } from "./support/common.js";
import { program } from "./support/program.js";
import { becomes, savesOf } from "./support/saves.js";
import { heard, press, tabTo } from "./support/site.js";
import { visitor } from "./support/visitor.js";

const ask = (...words) => JSON.parse(execFileSync(program, [...words, "--json"]));
const news = (page) => page.locator("#news").textContent();
const saved = async (page) => (await savesOf(page))["v2/journey.json"];

/** Plays the best move each time, and learns each reply from what the page announces. */
async function win(page, { record, par }) {
  let game = record;
  const rival = ask("analyze", game).to_move === "x" ? "O" : "X";
  for (let move = 1; move <= par; move++) {
    const cell = ask("analyze", game).suggestion;
    const before = await news(page);
    await page.keyboard.type(cell);
    if (move === par) break;
    const reply = await until("the reply", async () => {
      const now = await news(page);
      return now !== before && new RegExp(`${rival} plays (\\w\\d)`).exec(now)?.[1];
    });
    game += ` ${cell} ${reply}`;
  }
  await heard(page, "all three stars");
}

/** Makes the page's clock read noon on the date in `localStorage.today`. */
function useOwnDate(first) {
  localStorage.today ??= first;
  const RealDate = Date;
  window.Date = class extends RealDate {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [`${localStorage.today}T12:00`]));
    }
  };
}

test("a level's stars last through a reload, and Back leads to the map", async (test) => {
  const { page, open, reload } = await visitor(test, { reducedMotion: "reduce" });
  await open();
  for (const name of ["Journey", "The Molehill"]) await press(page, name);
  await heard(page, "Play next to your X");
  await page.keyboard.press("h");
  await heard(page, "A good move is on the line");
  await page.keyboard.type("a1");
  await heard(page, "O plays");
  await page.keyboard.press("h");
  await heard(page, "Your move 1, a1, let the win go");
  await becomes(async () => (await saved(page)).attempts, undefined);
  await reload();
  await heard(page, "Play next to your X");
  assert.equal(new URL(page.url()).search, "?level=molehill");
  const levels = execFileSync(program, ["journey", "--json"]).toString().split("\n");
  await win(page, JSON.parse(levels[0]));
  await page.keyboard.press("n");
  await heard(page, "Four moves make one threat each");
  await page.goBack();
  await tabTo(page, "The Seedling: 0 of 3 stars. You are here");
  await press(page, "The Molehill: 3 of 3 stars");
  assert.deepEqual((await saved(page)).stars, { molehill: 3 });
});

test("today's board is shared as a link to itself, and a new day brings a new one", async (test) => {
  const options = { reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] };
  const { context, page, open, reload, newDevice } = await visitor(test, options);
  const [monday, nextMonday] = ["2027-03-01", "2027-03-08"];
  await context.addInitScript(useOwnDate, monday);
  await open("?fbclid=stray");
  for (const name of ["Journey", "Today's board"]) await press(page, name);
  await heard(page, "You have a sure win here");
  await win(page, ask("journey", "--date", monday));
  await press(page, "Share");
  await heard(page, "Result copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(shared, /^Fleeting, the board of 1 March 2027\nWon on try 1 of 6.\n🟩🟩🟩⭐\nhttp/u);
  assert.deepEqual([new URL(page.url()).search, shared.split("\n").at(-1)], [`?day=${monday}`, page.url()]);

  await page.evaluate((date) => (localStorage.today = date), nextMonday);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await heard(page, "A new day has begun");
  await reload();
  await heard(page, "You have a sure win here");
  await win(page, ask("journey", "--date", nextMonday));
  await becomes(async () => Object.keys((await saved(page)).days), [monday, nextMonday]);

  const friend = await newDevice();
  await friend.context.addInitScript(useOwnDate, nextMonday);
  await friend.open(shared.split("\n").at(-1));
  await heard(friend.page, "You have a sure win here");
  await win(friend.page, ask("journey", "--date", monday));
  await heard(friend.page, "Only today's board adds to your streak");
});

test("a level is made, named in any script, kept through a reload and won by a friend", async (test) => {
  const options = { reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] };
  const { page, open, reload, newDevice } = await visitor(test, options);
  const name = "<b>Янтарь</b> 琥珀 & Co";
  await open();
  for (const button of ["Journey", "Make a level", "Amber", "b2"]) await press(page, button);
  await heard(page, "X wins in 5 moves. 1 of 9 first moves finds it.");
  await press(page, "Name your level");
  await page.getByLabel("Name your level").last().fill(name);
  await page.keyboard.press("Enter");
  await becomes(async () => (await saved(page)).draft?.name, name);
  await reload();
  await heard(page, "X wins in 5 moves");
  await press(page, "Share");
  await heard(page, "Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await newDevice();
  await friend.open(link);
  await heard(friend.page, "You have a sure win here");
  assert.equal(new URL(friend.page.url()).searchParams.get("made"), name);
  await win(friend.page, { record: "3x3-3-3-amber-a1:", par: 5 });
  assert.equal(await friend.page.locator("b").count(), 0);
});
