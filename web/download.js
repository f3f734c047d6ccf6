// Fetches the game, and unpacks and compiles it as it arrives.

import { packBytes } from "./build.js";
import { element } from "./page.js";

// It is xz, which is a third smaller than gzip, and which no host unpacks or relabels on the way.
export const packAddress = new URL("game.pack", import.meta.url);

/** @returns {Promise<typeof import("xz-decompress")>} */
function loadUnpacker() {
  // The library is a classic script, which leaves itself in a global.
  const script = document.createElement("script");
  script.src = new URL("xz.js", import.meta.url).href;
  document.head.append(script);
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(Reflect.get(globalThis, "xz-decompress"));
    script.onerror = reject;
  });
}

/** @returns {Promise<{ module: WebAssembly.Module, pack: Blob }>} the game, and the download as it came */
export async function downloadGame() {
  const [response, { XzReadableStream }] = await Promise.all([fetch(packAddress), loadUnpacker()]);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);

  const progress = element("progress", HTMLProgressElement);
  progress.max = packBytes;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const watcher = new TransformStream({
    transform(chunk, onward) {
      chunks.push(chunk);
      progress.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const unpacked = new XzReadableStream(response.body.pipeThrough(watcher));
  const wasm = new Response(unpacked, { headers: { "content-type": "application/wasm" } });
  const module = await WebAssembly.compileStreaming(wasm);
  return { module, pack: new Blob(chunks) };
}
