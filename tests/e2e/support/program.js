// The native program: its command line, and its window on a private X server.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { CELL, findBoardOfWholeScreen, findColour, pointIn, sleep, until } from "./common.js";
import { lastGame } from "./saves.js";

export const program = resolve(process.env.FLEETING ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/fleeting`);

/**
 * @param {string} record
 * @returns {{ status: string, to_move: string | null, suggestion: string, record: string }}
 */
export const analyze = (record) => JSON.parse(execFileSync(program, ["analyze", "--json", record]).toString());

export class Desktop {
  folder = mkdtempSync(join(tmpdir(), "fleeting-"));
  saves = join(this.folder, "saves");
  view = { width: 1040, height: 720 };
  log = "";
  server = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1280x900x24",
    "-nolisten",
    "tcp",
    "-noreset",
    "-fbdir",
    this.folder,
  ]);
  /** @type {NodeJS.ProcessEnv} */
  env = { PATH: process.env.PATH, HOME: this.folder, XDG_RUNTIME_DIR: this.folder, FLEETING_DATA_DIR: this.saves };
  /** @type {import("node:child_process").ChildProcess | undefined} */
  game;
  window = "";
  program = program;
  cellColour = CELL;

  static async start() {
    const desktop = new Desktop();
    const [number] = await once(desktop.server.stdout, "data");
    desktop.env.DISPLAY = `:${String(number).trim()}`;
    return desktop;
  }

  /**
   * Starts the game, and waits for its board.
   * @param {string[]} words
   */
  async open(...words) {
    await this.launch(...words);
    return until("the board", () => findColour(this.screenshot(), this.cellColour));
  }

  /**
   * Starts the game in a folder that holds none of its files, and waits for its window.
   * @param {string[]} words
   */
  async launch(...words) {
    // The pointer starts in the middle of the screen, where it would light up whatever opens beneath it.
    this.xdotool("mousemove", 1270, 890);
    this.game = spawn(this.program, words, { env: this.env, cwd: this.folder });
    for (const stream of [this.game.stdout, this.game.stderr]) stream?.on("data", (text) => (this.log += text));
    this.window = await until("the window", () => {
      try {
        return this.xdotool("search", "--onlyvisible", "--name", "Fleeting$");
      } catch {
        return "";
      }
    });
    this.xdotool("windowmove", this.window, 0, 0, "windowfocus", this.window);
  }

  /** @param {(string | number)[]} words */
  xdotool(...words) {
    return execFileSync("xdotool", words.map(String), { env: this.env, timeout: 30_000 }).toString().trim();
  }

  screenshot() {
    return execFileSync("import", ["-silent", "-window", this.window, "PNG24:-"], {
      env: this.env,
      maxBuffer: 1 << 26,
      // If the window has gone, `import` waits for one to be chosen with the mouse.
      timeout: 30_000,
    });
  }

  /**
   * @param {import("./common.js").Box} board
   * @param {string} cell
   */
  async click(board, cell) {
    this.xdotool("mousemove", ...pointIn(board, cell, this.view));
    await sleep(100);
    this.xdotool("click", 1);
  }

  /**
   * Clicks at a point that is given in fractions of the window.
   * @param {number} across
   * @param {number} down
   */
  async clickAt(across, down) {
    this.xdotool("mousemove", Math.round(across * this.view.width), Math.round(down * this.view.height));
    await sleep(300);
    this.xdotool("click", 1);
  }

  /** Puts the built site where a window that hosts will find it. */
  shareSite() {
    symlinkSync(resolve(process.env.FLEETING_SITE ?? "dist"), join(this.folder, "dist"));
  }

  /** For a program whose window is not the game's. */
  watchWholeScreen() {
    this.window = "root";
    this.view = { width: 1280, height: 900 };
  }

  /** @returns {import("./saves.js").Saves} those of the current format */
  saved() {
    const names = ["v2", "v2/games"]
      .filter((folder) => existsSync(join(this.saves, folder)))
      .flatMap((folder) => readdirSync(join(this.saves, folder)).map((name) => `${folder}/${name}`));
    const read = (/** @type {string} */ name) => JSON.parse(readFileSync(join(this.saves, name), "utf8"));
    return Object.fromEntries(names.filter((name) => name.endsWith(".json")).map((name) => [name, read(name)]));
  }

  lastGame() {
    return lastGame(this.saved());
  }

  /**
   * Resizes the window, with no other input, and waits for a whole board in it.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.view = { width, height };
    this.xdotool("windowsize", "--sync", this.window, width, height);
    return until(`a whole board at ${width}×${height}`, () => findBoardOfWholeScreen(this.screenshot(), this.view));
  }

  /**
   * Writes a save. Unless `fields` has a version, it is of format 1, which the game then migrates.
   * @param {string} name
   * @param {object} fields
   */
  save(name, fields) {
    mkdirSync(join(this.saves, "v2"), { recursive: true });
    writeFileSync(join(this.saves, name), JSON.stringify({ version: 1, ...fields }));
  }

  async kill() {
    if (this.game?.kill("SIGKILL")) await once(this.game, "exit");
  }

  async close() {
    await this.kill();
    this.server.kill();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
