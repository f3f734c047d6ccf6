// The modules that exist only while pack-site.js bundles the scripts.

declare module "generated:build" {
  /** The size of the game's download. */
  export const gameBytes: number;
  /** The `page-` messages, by language and id. */
  export const messages: Record<string, Record<string, string>>;
  /** The names of the files that each language other than English needs. */
  export const languageFiles: Record<string, string[]>;
}

declare module "generated:site-files" {
  /** The name of this build's folder, which is a checksum of its files. */
  export const build: string;
  /** What every player needs in order to play offline. */
  export const commonFiles: string[];
  /** What only the players of some language need. */
  export const languageFiles: string[];
}

/** The bindings of the game's module, which wasm-bindgen writes. */
declare module "generated:game" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** The bindings of src/engine_worker.rs. */
declare module "generated:engine" {
  export function initSync(options: { module: WebAssembly.Module }): unknown;
  export class EngineTask {
    constructor(request: string);
    step(): string | undefined;
    free(): void;
  }
}
