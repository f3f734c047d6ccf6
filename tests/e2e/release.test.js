// The steps of docs/releasing.md, in a repository that holds only an empty crate.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

test("a release is tagged with a lock file that fits it, and any other tag is refused", (test) => {
  const cwd = mkdtempSync(join(tmpdir(), "fleeting-release-"));
  test.after(() => rmSync(cwd, { recursive: true }));
  const env = { ...process.env, GIT_CONFIG_GLOBAL: "/dev/null" };
  /** @param {string} command */
  const run = (command) => spawnSync("sh", ["-ec", command], { cwd, env, encoding: "utf8" });
  /** @param {string} command */
  function succeed(command) {
    const { status, stdout, stderr } = run(command);
    assert.equal(status, 0, stderr);
    return stdout;
  }
  cpSync("scripts", join(cwd, "scripts"), { recursive: true });
  succeed(`cargo init --lib --name fleeting --vcs git; cargo generate-lockfile
    git config user.name Test; git config user.email test@example.org; git add .; git commit -m Begin`);

  succeed("scripts/release 0.1.0; scripts/release 0.2.0");
  assert.match(succeed("git show v0.2.0:Cargo.lock"), /version = "0\.2\.0"/);
  succeed("scripts/release --check v0.2.0; scripts/release --check ''");
  assert.match(run("scripts/release --check v0.3.0").stderr, /calls for v0\.2\.0/);
  assert.match(run("scripts/release 0.2.0").stderr, /exists already/);
  assert.match(run("scripts/release v0.3").stderr, /A version looks like/);

  const manifest = join(cwd, "Cargo.toml");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace("0.2.0", "0.3.0"));
  assert.match(run("scripts/release --check v0.3.0").stderr, /Cargo\.lock does not match/);
  assert.match(run("scripts/release 0.3.0").stderr, /uncommitted changes/);
});
