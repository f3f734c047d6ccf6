// What scripts/web makes of the addresses that it is given, and what a chat app finds in the page.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";

test("an http live server is refused for an https site, before anything is built", () => {
  const addresses = {
    FLEETING_PUBLIC_ADDRESS: "https://example.org/",
    FLEETING_LIVE_SERVER: "http://example.org:8417",
  };
  const { status, stderr } = spawnSync("scripts/web", ["--build"], { env: { ...process.env, ...addresses } });
  assert.equal(status, 1);
  assert.match(String(stderr), /^error: FLEETING_LIVE_SERVER must be an https address/);
});

test("an address that the game could not read is refused, before anything is built", () => {
  const tooLong = `https://example.org/${"a".repeat(200)}`;
  for (const name of ["FLEETING_PUBLIC_ADDRESS", "FLEETING_LIVE_SERVER"]) {
    for (const address of ["example.org", "https:///a", "https://me@example.org/", "https://example.org/?a", tooLong]) {
      const { status, stderr } = spawnSync("scripts/web", ["--build"], { env: { ...process.env, [name]: address } });
      assert.equal(status, 1);
      assert.ok(String(stderr).startsWith(`error: ${name} must be an http or https address`), address);
    }
  }
});

test("a link has a title, a sentence and a picture at the site's public address", (test) => {
  const site = mkdtempSync(join(tmpdir(), "fleeting-site-"));
  test.after(() => rmSync(site, { recursive: true }));
  const bindings = `${process.env.CARGO_TARGET_DIR ?? "target"}/wasm/bindings`;
  for (const address of [
    "https://example.org/play/",
    "https://example.org/play",
    "https://example.org/play/index.html",
  ]) {
    const env = { ...process.env, FLEETING_PUBLIC_ADDRESS: address };
    execFileSync("node", ["web/pack-site.js", bindings, site, "--quick"], { env, stdio: "ignore" });
    const page = readFileSync(join(site, "index.html"), "utf8");
    const property = (name) => new RegExp(`property="og:${name}"\\s+content="(.*?)"`).exec(page)[1];
    assert.equal(property("title"), "Fleeting");
    assert.match(property("description"), /last three marks/);
    assert.equal(property("image"), "https://example.org/play/share.png");
    const { width, height } = PNG.sync.read(readFileSync(join(site, "share.png")));
    assert.deepEqual([width, height], [property("image:width"), property("image:height")].map(Number));
    assert.ok(page.includes(`data-public-address="${address}"`));
  }
  const { stderr } = spawnSync("scripts/package", ["native"], { env: { ...process.env, FLEETING_SITE: site } });
  assert.match(String(stderr), /^error: FLEETING_SITE was built with a public address/);
});
