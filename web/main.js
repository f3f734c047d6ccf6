// Downloads the game and starts it.

import { trueCanvasPixels } from "./canvas.js";
import { downloadGame, packAddress } from "./download.js";
import { keepOffline, watchForNewBuild } from "./offline.js";
import { guessLanguage, guessTheme, showFailure, showLoading, showTheme } from "./page.js";
import { isComingBack, watchGraphics } from "./restart.js";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function main() {
  document.documentElement.lang = guessLanguage();
  showTheme(guessTheme() === "light");
  showLoading();
  if (!globalThis.TransformStream || !globalThis.WebAssembly?.compileStreaming) return showFailure("page-old-browser");
  if (!hasWebGl2()) return showFailure("page-no-webgl");

  // Plain HTTP and some frames have no service workers, and so no new builds to watch for.
  watchForNewBuild().catch(() => {});
  let game, bindings, host;
  try {
    // The scripts that only the running game needs come down beside it, and do not hold it up.
    [game, bindings, host] = await Promise.all([downloadGame(), import("./fleeting.js"), import("./host.js")]);
  } catch (error) {
    return showFailure(error instanceof WebAssembly.CompileError ? "page-old-browser" : "page-download-failed");
  }
  Object.assign(globalThis, { fleetingHost: host });
  host.shareGame(game.module);
  trueCanvasPixels();
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError && !isComingBack()) showFailure("page-crashed");
  });
  watchGraphics();
  // Without a cache, as in a private window, the game just needs the network next time.
  keepOffline(packAddress, game.pack).catch(() => {});
  try {
    await bindings.default({ module_or_path: game.module });
  } catch (error) {
    showFailure("page-crashed");
    throw error;
  }
}

main();
