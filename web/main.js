// Downloads the game, unpacks it and starts it.

import { packBytes } from "./build.js";
import start from "./fleeting.js";
import * as host from "./host.js";
import { keepOffline } from "./offline.js";
import { element, guessLanguage, say, showFailure } from "./page.js";

// It is gzip under another name, so that no host unpacks or relabels it on the way.
const packAddress = new URL("game.pack", import.meta.url);

/** @returns {Promise<Blob>} */
async function download() {
  const response = await fetch(packAddress);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const progress = element("progress", HTMLProgressElement);
  progress.max = packBytes;
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    progress.value += part.value.length;
  }
  return new Blob(chunks);
}

/** @param {Blob} pack */
function unpack(pack) {
  const unpacked = pack.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function main() {
  document.documentElement.lang = guessLanguage();
  element("message", HTMLElement).textContent = say("page-loading");
  if (!hasWebGl2()) return showFailure("page-no-webgl");
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly) return showFailure("page-old-browser");

  let pack, wasm;
  try {
    pack = await download();
    wasm = await unpack(pack);
  } catch {
    return showFailure("page-download-failed");
  }
  Object.assign(globalThis, { fleetingHost: host });
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showFailure("page-crashed"));
  // Phones take the graphics away from a page in the background, and the engine cannot get them back.
  element("game", HTMLCanvasElement).addEventListener("webglcontextlost", () => showFailure("page-crashed"));
  // Without a cache, as in a private window, the game just needs the network next time.
  keepOffline(packAddress, pack).catch(() => {});
  try {
    await start({ module_or_path: wasm });
  } catch (error) {
    showFailure(error instanceof WebAssembly.CompileError ? "page-old-browser" : "page-crashed");
    throw error;
  }
}

main();
