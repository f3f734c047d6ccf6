// A short game in Firefox and in WebKitGTK, each in a real window with real clicks.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CELL, findColour, isSquare, LIGHT_CELL, until } from "./support/common.js";
import { analyze, Desktop } from "./support/program.js";
import { readDatabase } from "./support/saves.js";
import { Host } from "./support/site.js";

// Neither browser can be driven by Playwright, so the page tells the host how it is getting on.
const REPORTER = `
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  const isReady = () => document.getElementById("loading").hidden;
  setInterval(async () => fetch("/report?" + encodeURIComponent(JSON.stringify({
    visit: performance.timeOrigin, isReady: isReady(), record: location.hash.slice(1),
    game: history.state?.game, saves: isReady() ? Object.values(await (${readDatabase})()) : [],
    risk: globalThis.fleetingHost?.storageRisk(), errors,
  }))), 200);
`;

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  // After a win the game asks to keep its saves. Firefox would put that to the player, in a box that takes the keyboard.
  "dom.storageManager.prompt.testing": true,
  "dom.storageManager.prompt.testing.allow": true,
  // Its own traffic goes nowhere. Loopback is never sent through a proxy.
  "network.proxy.type": 1,
  "network.proxy.socks": "0.0.0.0",
  "network.dns.disabled": true,
};

// WebKitGTK 2.50 compiles WebAssembly into code whose stack is overwritten if a signal arrives at the wrong moment, and
// WebKit sends itself signals. Its interpreter does not have that fault. docs/developing.md has the evidence.
const WEBKIT_INTERPRETER = { JSC_useBBQJIT: "0", JSC_useOMGJIT: "0" };

function firefox(desktop) {
  const profile = join(desktop.folder, "profile");
  mkdirSync(profile);
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const command =
    process.env.FIREFOX ?? execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"]).toString().trim();
  return [command, "--no-remote", "--profile", profile, "--width", "900", "--height", "700"];
}

function webKit() {
  const search = "ls /usr/lib*/webkit2gtk-4.*/MiniBrowser /usr/lib/*/webkit2gtk-4.*/MiniBrowser 2>/dev/null | tail -1";
  return [process.env.MINIBROWSER ?? execFileSync("sh", ["-c", search]).toString().trim(), "--geometry=900x700"];
}

for (const [name, commandFor, risk] of [
  ["Firefox", firefox, undefined],
  ["WebKitGTK", webKit, "week"],
]) {
  test(`a game is won in ${name}, and survives a reload`, async (test) => {
    const [desktop, host] = await Promise.all([Desktop.start(), Host.start()]);
    // The page runs no inline script, so the reporter goes in front of the page's own.
    host.tamper = (file, body) => (file.endsWith("/main.js") ? `{${REPORTER}}${body}` : body);
    const [command, ...words] = commandFor(desktop);
    const env = { ...desktop.env, ...WEBKIT_INTERPRETER };
    const browser = spawn(command, [...words, host.address], { env, stdio: "ignore", detached: true });
    test.after(async () => {
      process.kill(-browser.pid, "SIGKILL");
      host.close();
      await desktop.close();
    });
    // A crash ends the wait at once, with its own message.
    const waitFor = (what, ask) =>
      until(what, () => {
        assert.deepEqual(host.report?.errors ?? [], []);
        return host.report && ask(host.report);
      });
    await waitFor("the game", ({ isReady }) => isReady);
    desktop.watchWholeScreen();
    const board = await until("the board", () => {
      const picture = desktop.screenshot();
      // WebKitGTK rounds the light colour differently.
      const found = findColour(picture, LIGHT_CELL, 1) ?? findColour(picture, CELL);
      return found && isSquare(found, desktop.view) && found;
    });

    let state = analyze("");
    while (state.status === "playing") {
      const before = state.record;
      await desktop.click(board, state.suggestion);
      state = await waitFor("the reply", ({ record }) => {
        const now = analyze(record);
        return now.record !== before && now.to_move !== "o" && now;
      });
    }
    assert.equal(state.status, "x_won");
    await waitFor("the saved game", ({ saves, game }) => saves.includes(`${game.split("\n")[0]}\n`));
    const finished = host.report;
    assert.equal(finished.risk, risk);

    desktop.xdotool("key", "F5");
    await waitFor("the reload", ({ visit, isReady }) => visit !== finished.visit && isReady);
    assert.equal(host.report.game, finished.game);
  });
}
