// The server as it is run: its commands, its signals, and the docs' own nginx configuration.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:https";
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
  assert.deepEqual(await (await fetch(`${server.address}health`)).json(), { healthy: true, protocol: 3 });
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

/**
 * Runs `backup` or `restore` on a server's folder, and returns its answer and its exit status.
 * @param {"backup" | "restore"} command
 * @param {string} file
 * @param {LiveServer} server
 */
function runOnData(command, file, server) {
  const { status, stdout } = spawnSync(program, [command, file, "--data", server.data, "--json"]);
  return { status, ...JSON.parse(String(stdout)) };
}

/** @param {import("node:test").TestContext} test */
function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "fleeting-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test(
  "a backup is restored over what a crashed server left, and never under a running one",
  { timeout },
  async (test) => {
    const [server, file] = [await LiveServer.start(test), join(temporaryFolder(test), "backup.sqlite")];
    const seat = (target) => joinWith(test, [target, "--opponent", "novice"]);
    const inviter = seat(server.address);
    const { link } = await inviter();
    assert.deepEqual(runOnData("backup", file, server), { status: 0, rooms: 1 });
    const { link: laterLink } = await seat(server.address)();
    const { status, error } = runOnData("restore", file, server);
    assert.equal(status, 1);
    assert.match(error, /stop it first/);

    await server.stop("SIGKILL");
    assert.ok(statSync(join(server.data, "rooms.sqlite-wal")).size > 0);
    const { replaced, ...counts } = runOnData("restore", file, server);
    assert.deepEqual(counts, { status: 0, rooms: 1, expired: 0 });
    await server.run();
    assert.match((await seat(laterLink)()).error, /No game has that code/);
    assert.equal((await seat(link)()).record, (await inviter()).record);

    await server.stop("SIGTERM");
    assert.equal(runOnData("restore", join(replaced, "rooms.sqlite"), server).rooms, 2);
    assert.equal(server.log, "");
  },
);

const skip = process.getuid?.() !== 0 && "only root can act as another user";
test("root restores for a user who has no name, as under the unit's DynamicUser", { timeout, skip }, async (test) => {
  const [server, folder] = [await LiveServer.start(test), temporaryFolder(test)];
  const inviter = joinWith(test, [server.address, "--opponent", "novice"]);
  const { link } = await inviter();
  const [file, command, id] = [join(folder, "backup.sqlite"), join(folder, "fleeting"), 61234];
  runOnData("backup", file, server);
  await server.stop("SIGKILL");
  for (const name of readdirSync(server.data)) rmSync(join(server.data, name));
  chownSync(server.data, id, id);
  // That user may not be able to reach the build, so it gets a program and a site of its own.
  chmodSync(folder, 0o755);
  copyFileSync(program, command);
  writeFileSync(join(folder, "index.html"), "");

  assert.equal(runOnData("restore", file, server).rooms, 1);
  // A backup of a stopped server makes SQLite create files too.
  for (const round of ["first", "second"]) {
    await server.run({ command, site: folder, uid: id, gid: id });
    await server.stop("SIGTERM");
    assert.equal(runOnData("backup", join(folder, round), server).rooms, 1);
  }
  await server.run({ command, site: folder, uid: id, gid: id });
  assert.equal((await joinWith(test, [link, "--opponent", "novice"])()).record, (await inviter()).record);
  assert.equal(server.log, "");
});

const [atRoot, inFolder] = [...readFileSync("docs/hosting.md", "utf8").matchAll(/```nginx\n([^`]*)```/g)];

/** Starts nginx with a documented configuration, and returns its address, its certificate's file and its log's. */
async function startNginx(test, servers, configuration) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "fleeting-nginx-")), await freePort()];
  const [certificate, log] = [join(folder, "fullchain.pem"), join(folder, "log")];
  const request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -keyout privkey.pem -out fullchain.pem";
  const extensions = ["-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=critical,CA:FALSE"];
  execFileSync("openssl", [...request.split(" "), ...extensions], { cwd: folder, stdio: "ignore" });
  const documented = configuration
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/example.org", folder)
    .replace(/127\.0\.0\.1:841([78])/g, (_, last) => new URL(servers[last - 7].address).host);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  const whole = `daemon off; master_process off; pid nginx.pid; events {} http { access_log ${log}; error_log ${log} info; ${paths.join("")} ${documented} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const env = { PATH: proxyPath };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  test.after(() => (nginx.kill(), rmSync(folder, { recursive: true })));
  await until("nginx", () => isListening(port));

  return { address: `https://127.0.0.1:${port}/`, certificate, log };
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

test("neither of nginx's logs holds a room's code, even when the server is down", { timeout }, async (test) => {
  const servers = [await LiveServer.start(test), await LiveServer.start(test)];
  const proxies = [
    { folder: "", ...(await startNginx(test, servers, atRoot[1])) },
    { folder: "fleeting", ...(await startNginx(test, servers, inFolder[1])) },
  ];
  for (const isDown of [false, true]) {
    if (isDown) await Promise.all(servers.map((server) => server.stop("SIGKILL")));
    for (const { address, folder, certificate } of proxies) {
      for (const tail of ["?room=12345678", "/?room=12345678", "/live/12345678", "/health"]) {
        const [response] = await once(get(address + folder + tail, { ca: readFileSync(certificate) }), "response");
        await once(response.resume(), "end");
      }
    }
  }
  for (const { log } of proxies) assert.doesNotMatch(readFileSync(log, "utf8"), /12345678/);
});
