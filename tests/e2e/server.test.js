// The server as it is run: its commands, its signals, and the docs' own nginx configuration.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { until } from "./support/common.js";
import { analyze, program } from "./support/program.js";
import { freePort, isListening, joinWith, LiveServer, proxyPath } from "./support/server.js";

const timeout = 180_000;

test("two computers finish one game through a kill and a clean stop", { timeout }, async (test) => {
  const server = await LiveServer.start(test);
  const first = joinWith(test, [
    server.address,
    "--opponent",
    "club",
    "--rules",
    "6x6-5-8",
    "--fair",
    "--clock",
    "5+3",
  ]);
  const { link } = await first();
  assert.match(link.slice(server.address.length), /^\?room=\d{8}$/);
  await server.stop("SIGKILL");
  await server.run();
  const second = joinWith(test, [link, "--opponent", `run:'${program}' move --opponent casual --json -`]);
  assert.equal(await server.stop("SIGTERM"), 0);
  await server.run();
  const [x, o] = [await first(), await second()];
  assert.deepEqual([x.side, o.side, x.record], ["x", "o", o.record]);
  assert.notEqual(analyze(x.record).status, "playing");
  assert.match((await joinWith(test, [link, "--opponent", "club"])()).error, /already joined/);
  assert.match(
    (await joinWith(test, [`${server.address}?room=00000000`, "--opponent", "club"])()).error,
    /No game has that code/,
  );
  assert.deepEqual(await (await fetch(`${server.address}health`)).json(), { healthy: true, protocol: 1 });
  assert.equal(server.log, "");
});

test("a program that fails resigns, and says why", { timeout }, async (test) => {
  const server = await LiveServer.start(test);
  const broken = joinWith(test, [server.address, "--opponent", "run:echo nonsense"]);
  const other = joinWith(test, [(await broken()).link, "--opponent", "novice"]);
  assert.match((await broken()).error, /resigned/);
  assert.deepEqual((await other()).result, { winner: "o", by: "resignation" });
});

test("a link's room keeps its own clock and opening, and `join` says so", { timeout }, async (test) => {
  const server = await LiveServer.start(test);
  const { link } = await joinWith(test, [server.address, "--opponent", "novice"])();
  const words = ["join", link, "--opponent", "novice", "--clock", "1+2", "--fair"];
  const { stderr } = await promisify(execFile)(program, words, { env: { LANG: "en", FLEETING_DATA_DIR: server.data } });
  assert.match(stderr, /--clock has no effect.*\n.*--fair has no effect/);
});

test("a `join` that is killed and run again gets its seat back", { timeout }, async (test) => {
  const server = await LiveServer.start(test);
  const killed = joinWith(test, [server.address, "--opponent", "club"]);
  const { link } = await killed();
  killed.child.kill("SIGKILL");
  await once(killed.child, "exit");
  const sameSaves = { FLEETING_DATA_DIR: killed.folder };
  const [other, again] = ["novice", "club"].map((name) => joinWith(test, [link, "--opponent", name], sameSaves));
  assert.deepEqual([(await again()).side, (await other()).side], ["x", "o"]);
});

const [atRoot, inFolder] = [...readFileSync("docs/hosting.md", "utf8").matchAll(/```nginx\n([^`]*)```/g)];

/** Starts nginx with a documented configuration, and returns its address and its certificate's file. */
async function startNginx(test, servers, configuration) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "fleeting-nginx-")), await freePort()];
  const certificate = join(folder, "fullchain.pem");
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -keyout privkey.pem -out fullchain.pem";
  const extensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"];
  execFileSync("openssl", [...request.split(" "), ...extensions], { cwd: folder, stdio: "ignore" });
  const documented = configuration
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/example.org", folder)
    .replace(/127\.0\.0\.1:841([78])/g, (_, last) => new URL(servers[last - 7].address).host);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  const whole = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${paths.join("")} ${documented} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const env = { PATH: proxyPath };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  test.after(() => (nginx.kill(), rmSync(folder, { recursive: true })));
  await until("nginx", () => isListening(port));

  return { address: `https://127.0.0.1:${port}/`, certificate };
}

test("behind nginx, the game can be a folder of a site, and a bad certificate is named", { timeout }, async (test) => {
  const { address, certificate } = await startNginx(test, [await LiveServer.start(test)], inFolder[1]);
  const seat = (target) => joinWith(test, [target, "--opponent", "novice"], { SSL_CERT_FILE: certificate });
  const trustsNobody = joinWith(test, [`${address}fleeting`, "--opponent", "novice"]);
  const first = seat(`${address}fleeting`);
  const { link } = await first();
  assert.ok(link.startsWith(`${address}fleeting/?room=`));
  const second = seat(link);
  assert.equal((await first()).record, (await second()).record);
  assert.match((await seat(address)()).error, /does not host live games/);
  assert.match((await trustsNobody()).error, /no valid certificate/);
});

test("behind nginx with TLS, rooms spread over two servers and each game stays on one", { timeout }, async (test) => {
  const servers = [await LiveServer.start(test), await LiveServer.start(test)];
  const { address, certificate } = await startNginx(test, servers, atRoot[1]);
  const seat = (target) => joinWith(test, [target, "--opponent", "novice"], { SSL_CERT_FILE: certificate });
  const homes = new Set();
  while (homes.size < servers.length) {
    const first = seat(address);
    const { link } = await first();
    const second = seat(link);
    assert.equal((await first()).record, (await second()).record);
    const direct = (server) => joinWith(test, [server.address + new URL(link).search, "--opponent", "novice"])();
    const knowsIt = (await Promise.all(servers.map(direct))).map(
      ({ error }) => !error.includes("No game has that code"),
    );
    assert.equal(knowsIt.filter(Boolean).length, 1);
    homes.add(knowsIt.indexOf(true));
  }
});
