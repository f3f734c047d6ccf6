// Puts the site together: bundles and minifies the scripts, packs the downloads, and fills in the page.
// scripts/web runs it from the repository's root, as `node web/pack-site.js BINDINGS SITE --small|--quick`.
// BINDINGS is the folder into which wasm-bindgen has written the game and the engine.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { build as esbuild } from "esbuild";

const [bindings, site, flag] = process.argv.slice(2);
if (!["--small", "--quick"].includes(flag)) throw new Error("usage: pack-site.js BINDINGS SITE --small|--quick");
const publicAddress = process.env.FLEETING_PUBLIC_ADDRESS ?? "";
const liveServer = process.env.FLEETING_LIVE_SERVER ?? "";

/** @typedef {Record<string, Uint8Array>} Files contents by name */

/**
 * WebAssembly is not aligned to words, which pb=0 tells xz, and lc=4 suits it too. The page's unpacker knows only CRC-32.
 * @param {Uint8Array} input
 */
function pack(input) {
  const effort = flag === "--quick" ? "preset=0" : "preset=9e,pb=0,lc=4";
  // The unpacker sets aside memory for the whole dictionary, so it is no larger than the file needs.
  const dictionary = Math.min(Math.max(input.length, 4096), 16 << 20);
  const options = ["--threads=1", "--check=crc32", `--lzma2=${effort},dict=${dictionary}`];
  return execFileSync("xz", options, { input, maxBuffer: Infinity });
}

/**
 * @param {string} entry a file in web/
 * @param {import("esbuild").Format} format
 * @param {Record<string, object>} generated what each `generated:` module exports, if it is not bindings
 */
async function bundle(entry, format, generated = {}) {
  /** @param {import("esbuild").PluginBuild} builder */
  function setup(builder) {
    builder.onResolve({ filter: /^generated:/ }, ({ path }) => {
      const name = path.slice("generated:".length);
      return name in generated ? { path: name, namespace: "generated" } : { path: resolve(bindings, `${name}.js`) };
    });
    // The unpacker falls back on this Node module where there is no ReadableStream, which a browser has.
    builder.onResolve({ filter: /^stream\/web$/ }, ({ path }) => ({ path, namespace: "generated" }));
    builder.onLoad({ filter: /./, namespace: "generated" }, ({ path }) => ({
      contents: JSON.stringify(generated[path] ?? {}),
      loader: "json",
    }));
  }
  const { outputFiles } = await esbuild({
    entryPoints: [join("web", entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    // An older browser must get far enough to say that it is too old.
    target: "es2020",
    format,
    write: false,
    plugins: [{ name: "generated", setup }],
  });
  return outputFiles[0].contents;
}

const languages = readdirSync("assets/locales")
  .filter((file) => file.endsWith(".ftl"))
  .map((file) => basename(file, ".ftl"));

/**
 * The messages that the page shows by itself: its own, and a few words that it shares with the game.
 * @param {string} tag
 */
function pageMessages(tag) {
  const lines = readFileSync(`assets/locales/${tag}.ftl`, "utf8").matchAll(
    /^(page-[a-z-]+|loading|try-again|open|done|cancel) = (.*)$/gm,
  );
  return Object.fromEntries([...lines].map(([, id, text]) => [id, text]));
}

/** @returns {{ packs: Files, namesByLanguage: Record<string, string[]> }} */
function packLanguages() {
  /** @type {ReturnType<typeof packLanguages>} */
  const { packs, namesByLanguage } = { packs: {}, namesByLanguage: {} };
  for (const tag of languages.filter((tag) => tag !== "en")) {
    const sources = [["messages", `assets/locales/${tag}.ftl`]];
    for (const weight of ["regular", "bold"]) {
      const font = readdirSync("assets/fonts").find((name) => name.endsWith(`-${tag}-${weight}.otf`));
      if (font) sources.push([weight, `assets/fonts/${font}`]);
    }
    namesByLanguage[tag] = sources.map(([name]) => name);
    for (const [name, path] of sources) packs[`${tag}-${name}.pack`] = pack(readFileSync(path));
  }
  return { packs, namesByLanguage };
}

/** @param {string[]} paths */
const readAll = (paths) => Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path)]));

/**
 * @param {string} folder
 * @param {Files} files
 */
function writeAll(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}

/** @param {string} build */
function fillInPage(build) {
  // Chat apps want the picture's whole address, which is known only if the site's own is.
  const folder = publicAddress.replace(/\/(index\.html)?$/, "");
  /** @type {Record<string, string>} */
  const values = {
    BUILD: build,
    PUBLIC_ADDRESS: publicAddress,
    LIVE_SERVER: liveServer,
    PICTURE: folder ? `${folder}/share.png` : "share.png",
  };
  return Buffer.from(readFileSync("web/index.html", "utf8").replace(/@([A-Z_]+)@/g, (_, name) => values[name]));
}

const game = pack(readFileSync(join(bindings, "game_bg.wasm")));
const { packs: languagePacks, namesByLanguage } = packLanguages();
const messages = Object.fromEntries(languages.map((tag) => [tag, pageMessages(tag)]));
/** @type {Files} */
const buildFiles = {
  "game.pack": game,
  "engine.pack": pack(readFileSync(join(bindings, "engine_bg.wasm"))),
  "engine-worker.pack": pack(await bundle("engine-worker.js", "iife")),
  "main.js": await bundle("main.js", "esm", {
    build: { gameBytes: game.length, messages, languageFiles: namesByLanguage },
  }),
  "style.css": await bundle("style.css", "esm"),
};
const offlineTopFiles = readAll(["web/manifest.json", "assets/icon/icon.svg"]);

// Each build has a folder of its own, named for a checksum, so that no cache can mix two of them.
const checksum = createHash("sha256").update(fillInPage(""));
for (const contents of Object.values({ ...buildFiles, ...languagePacks, ...offlineTopFiles }))
  checksum.update(contents);
const build = String(checksum.digest().readUInt32BE());
/** @param {Files} files */
const inBuildFolder = (files) => Object.keys(files).map((name) => `${build}/${name}`);

const serviceWorker = await bundle("service-worker.js", "iife", {
  "site-files": {
    build,
    commonFiles: [...Object.keys(offlineTopFiles), ...inBuildFolder(buildFiles)],
    languageFiles: inBuildFolder(languagePacks),
  },
});

const pictures = readdirSync("assets/icon").filter((name) => name.endsWith(".png"));
rmSync(site, { recursive: true, force: true });
writeAll(join(site, build), { ...buildFiles, ...languagePacks });
writeAll(site, {
  ...offlineTopFiles,
  ...readAll(pictures.map((name) => `assets/icon/${name}`)),
  "index.html": fillInPage(build),
  // Browsers that have an earlier build look for the next one under this name, so it must never change.
  "worker.js": serviceWorker,
});
const fontLicences = readdirSync("assets/fonts").filter((name) => name.startsWith("OFL-"));
writeAll(join(site, "licences"), {
  ...readAll(["LICENSE-APACHE", "LICENSE-MIT", ...fontLicences.map((name) => `assets/fonts/${name}`)]),
  "LICENSE-idb": readFileSync("web/node_modules/idb/LICENSE"),
});
console.error(`==> The game is ${game.length} bytes, and its engine ${buildFiles["engine.pack"].length}`);
