// The server behind the docs' own Caddy configuration, at the root of a site and under a sub-path.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "./support/common.js";
import { Friend } from "./support/friend.js";
import { freePort, isListening, joinWith, LiveServer, proxyPath } from "./support/server.js";
import { heard, press, started } from "./support/site.js";
import { visitor } from "./support/visitor.js";

const timeout = 180_000;

/** Starts Caddy with one of the documented configurations, without TLS, and returns the site's address. */
async function startCaddy(test, server, configuration, onLog = (/** @type {string} */ text) => void text) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "fleeting-caddy-")), await freePort()];
  const site = configuration
    .replace("{", "{\nadmin off\nauto_https off")
    .replace("example.org {", `http://127.0.0.1:${port} {\nbind 127.0.0.1`)
    .replace("127.0.0.1:8417", new URL(server.address).host);
  writeFileSync(join(folder, "Caddyfile"), site);
  const env = { PATH: proxyPath, HOME: folder };
  const caddy = spawn("caddy", ["run", "--config", "Caddyfile"], {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  caddy.stderr.setEncoding("utf8").on("data", onLog);
  test.after(async () => {
    caddy.kill("SIGKILL");
    await once(caddy, "close");
    rmSync(folder, { recursive: true });
  });
  await until("Caddy", () => isListening(port));
  return `http://127.0.0.1:${port}/`;
}

/** Asks for a room that does not exist, from a loopback address of its own. Returns the refusal's reason. */
async function guessCode(site, localAddress, headers = {}) {
  const handshake = {
    Connection: "Upgrade",
    Upgrade: "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
  };
  const opening = request(`${site}live/00000000`, { localAddress, headers: { ...handshake, ...headers } }).end();
  const [, socket] = await once(opening, "upgrade");
  const hello = JSON.stringify({ type: "hello", version: 2, secret: "0".repeat(32) });
  // This is the header of a short text frame, with a mask of zeros.
  socket.write(Buffer.concat([Buffer.from([0x81, 0x80 | hello.length, 0, 0, 0, 0]), Buffer.from(hello)]));
  let answer = "";
  for await (const bytes of socket) {
    const reason = /"reason":"(\w+)"/.exec((answer += bytes));
    if (reason) return reason[1];
  }
}

const configurations = [...readFileSync("docs/hosting.md", "utf8").matchAll(/```caddy\n([^`]*)```/g)];
for (const [index, path] of ["", "fleeting/"].entries()) {
  test(
    `behind Caddy at /${path}, a game is played and each visitor has their own limits`,
    { timeout },
    async (test) => {
      const server = await LiveServer.start(test);
      const site = (await startCaddy(test, server, configurations[index][1])) + path;
      const page = await fetch(site.slice(0, -1));
      assert.equal(page.url, site);
      const script = /src="([^"]*main\.js)"/.exec(await page.text())[1];
      assert.match((await fetch(new URL(script, site))).headers.get("cache-control"), /immutable/);

      const first = joinWith(test, [site, "--opponent", "novice"]);
      const { link } = await first();
      assert.ok(link.startsWith(`${site}?room=`));
      const second = joinWith(test, [link, "--opponent", "novice"]);
      assert.equal((await first()).record, (await second()).record);

      // The guesser claims a different address each time, which must not help.
      const reasons = new Set();
      for (let guess = 0; guess < 130; guess++) {
        const claimed = `192.0.2.${guess}`;
        reasons.add(await guessCode(site, "127.0.0.2", { "X-Real-IP": claimed, "X-Forwarded-For": claimed }));
      }
      assert.deepEqual([...reasons], ["no_such_room", "too_many_wrong_codes"]);
      assert.equal(await guessCode(site, "127.0.0.3"), "no_such_room");
    },
  );

  test(`behind Caddy at /${path}, an error is logged without the room's code`, { timeout }, async (test) => {
    const server = await LiveServer.start(test);
    let log = "";
    const site = (await startCaddy(test, server, configurations[index][1], (text) => (log += text))) + path;
    await server.stop("SIGKILL");
    assert.equal((await fetch(`${site}live/12345678?room=12345678`)).status, 502);
    await until("the error in the log", () => /"status":502.*\n/.test(log));
    assert.doesNotMatch(log, /[/=]12345678/);
  });
}

test("a browser plays under a sub-path, and inside another site's frame", { timeout }, async (test) => {
  const server = await LiveServer.start(test);
  const site = `${await startCaddy(test, server, configurations[1][1])}fleeting/`;
  const { host, page, open, newDevice } = await visitor(test, { reducedMotion: "reduce" });
  const friend = await Friend.invite((await newDevice()).page, site);
  await open(friend.link);
  await heard(page, "A friend has invited you");
  await press(page, "Join");
  await friend.play("b2");
  await heard(page, "Your move");
  await page.keyboard.press("1");
  await friend.sees((state) => state.record === "vanishing: b2 a1");

  await page.goto(`http://fleeting.test:${new URL(host.address).port}/embedded?${friend.link}`);
  const frame = await until("the frame", () => page.frames()[1]);
  await started(frame);
  await friend.play("c3");
  await heard(frame, "c3");
});
