// wasm-bindgen writes fleeting.js.

export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
