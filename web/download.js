// Fetches this build's packed files. They are xz, which is a third smaller than gzip, and which no host
// unpacks or relabels on the way.

import { gameBytes } from "generated:build";
import { XzReadableStream } from "xz-decompress";
import { forgetOfflineCopy, keepOffline } from "./offline.js";
import { element } from "./page.js";

/**
 * The addresses that have been fetched since the page loaded. A second fetch is a retry, which must avoid
 * the browser's cache: that may hold a damaged copy, or make the retry wait for a fetch that has hung.
 * @type {Set<string>}
 */
const fetchedBefore = new Set();

/**
 * @param {URL} address
 * @param {AbortSignal} [signal]
 */
async function fetchBody(address, signal) {
  const cache = fetchedBefore.has(address.href) ? "reload" : "default";
  fetchedBefore.add(address.href);
  let response = await fetch(address, { signal, cache });
  // The browser may have kept a 404 from the middle of an upload.
  if (!response.ok) response = await fetch(address, { signal, cache: "reload" });
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  return response.body;
}

/** @param {string} name */
const addressOf = (name) => new URL(`${name}.pack`, import.meta.url);

/**
 * Waits for a file to unpack. The service worker caches files without checking them, so a copy that does
 * not unpack is removed from its cache. Otherwise every retry would get the same copy.
 * @template T
 * @param {URL} address
 * @param {Promise<T>} unpacking
 */
async function unpackOrForget(address, unpacking) {
  try {
    return await unpacking;
  } catch (error) {
    await forgetOfflineCopy(address);
    throw error;
  }
}

/** @param {(chunk: Uint8Array<ArrayBuffer>) => void} onChunk */
const watchChunks = (onChunk) =>
  new TransformStream({
    transform(chunk, onward) {
      onChunk(chunk);
      onward.enqueue(chunk);
    },
  });

/** Unpacks and compiles the game as it arrives, and moves the progress bar. */
export async function downloadGame() {
  const address = addressOf("game");
  const progress = element("progress", HTMLProgressElement);
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const packed = (await fetchBody(address)).pipeThrough(
    watchChunks((chunk) => {
      chunks.push(chunk);
      progress.max = gameBytes;
      progress.value += chunk.length;
    }),
  );
  const [toCompile, toCheck] = new XzReadableStream(packed).tee();
  const compiling = WebAssembly.compileStreaming(
    new Response(toCompile, { headers: { "content-type": "application/wasm" } }),
  );
  // The checksum comes at the very end. It is awaited first, so that damage is not blamed on the browser.
  compiling.catch(() => {});
  await unpackOrForget(address, toCheck.pipeTo(new WritableStream()));
  const module = await compiling;
  keepOffline(address, new Blob(chunks));
  return module;
}

/**
 * Downloads and unpacks one of the smaller files.
 * @param {string} name
 * @param {number} patienceMs how long the download may stand still before it counts as failed
 */
export async function downloadFile(name, patienceMs) {
  const address = addressOf(name);
  const stall = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), patienceMs);
  };
  restartTimer();
  // The library unpacks one file at a time, so a file is handed to it only once all of it has arrived.
  const packed = await fetchBody(address, stall.signal)
    .then((body) => new Response(body.pipeThrough(watchChunks(restartTimer))).blob())
    .finally(() => clearTimeout(timer));
  const bytes = await unpackOrForget(address, new Response(new XzReadableStream(packed.stream())).arrayBuffer());
  keepOffline(address, packed);
  return new Uint8Array(bytes);
}
