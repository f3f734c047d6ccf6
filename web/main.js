// Downloads the game and starts it.

import startGame from "generated:game";
import { correctCanvasSize } from "./canvas.js";
import { downloadGame } from "./download.js";
import { startEngine } from "./engine.js";
import * as host from "./host.js";
import { downloadLanguage } from "./languages.js";
import { hasServiceWorker, registerServiceWorker, watchForNewBuild } from "./offline.js";
import { guessIsLight, guessLanguage, showFailure, showLoading, showTheme } from "./page.js";
import { isRestartUnderWay, watchGraphics } from "./restart.js";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function main() {
  document.documentElement.lang = guessLanguage();
  showTheme(guessIsLight());
  showLoading();
  if (!globalThis.TransformStream || !globalThis.WebAssembly?.compileStreaming) return showFailure("page-old-browser");
  if (!hasWebGl2()) return showFailure("page-no-webgl");

  watchForNewBuild();
  let module;
  try {
    [module] = await Promise.all([downloadGame(), downloadLanguage(document.documentElement.lang)]);
  } catch (error) {
    return showFailure(error instanceof WebAssembly.CompileError ? "page-old-browser" : "page-download-failed");
  }
  Object.assign(globalThis, { fleetingHost: host });
  correctCanvasSize();
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError && !isRestartUnderWay()) showFailure("page-crashed");
  });
  watchGraphics();
  loadTheRest();
  try {
    await startGame({ module_or_path: module });
  } catch (error) {
    showFailure("page-crashed");
    throw error;
  }
}

/** The engine and the offline copy wait for the first frame, so that neither holds it up. */
async function loadTheRest() {
  const engineStarted = host.firstFrame.then(startEngine);
  // On a first visit the service worker would otherwise fetch the engine too. On a later one it looks
  // for a new build at once.
  if (!hasServiceWorker()) await engineStarted;
  // Where there can be no service worker, the game just needs the network next time.
  await registerServiceWorker().catch(() => {});
}

main();
