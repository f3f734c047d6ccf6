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

async function fetchPack() {
  const response = await fetch(packAddress);
  // The browser may have kept a 404 from the middle of an upload.
  return response.ok ? response : fetch(packAddress, { cache: "reload" });
}

/** @returns {Promise<{ module: WebAssembly.Module, pack: Blob }>} the game, and the download as it came */
export async function downloadGame() {
  const [response, { XzReadableStream }] = await Promise.all([fetchPack(), loadUnpacker()]);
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
  const [toCompile, toCheck] = new XzReadableStream(response.body.pipeThrough(watcher)).tee();
  const compiling = WebAssembly.compileStreaming(
    new Response(toCompile, { headers: { "content-type": "application/wasm" } }),
  );
  // The checksum comes at the very end. It is awaited first, so that damage is not blamed on the browser.
  compiling.catch(() => {});
  await toCheck.pipeTo(new WritableStream());
  const module = await compiling;
  return { module, pack: new Blob(chunks) };
}
