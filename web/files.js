// Exports, as downloads, and imports, from the browser's file dialog or a drop on the page.

import { element } from "./page.js";

const chooser = element("file", HTMLInputElement);

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  // Safari asks the player first, and fetches the file only once they agree.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}

export const chooseFile = () => chooser.click();

/** The part of the chosen file that the game has yet to read, in UTF-8. */
let unread = new Uint8Array();

/** @param {Uint8Array} buffer */
export function readFromFile(buffer) {
  const next = unread.subarray(0, buffer.length);
  buffer.set(next);
  unread = unread.subarray(next.length);
  return next.length;
}

/**
 * @param {(kind: "file" | "file-too-large" | "file-unreadable", text: string) => void} tell
 * @param {number} largest in bytes
 */
export function watchFiles(tell, largest) {
  /** @param {File | undefined} file */
  const take = (file) => {
    if (!file) return;
    if (file.size > largest) return tell("file-too-large", "");
    const reader = new FileReader();
    reader.onload = () => {
      unread = new TextEncoder().encode(String(reader.result));
      tell("file", "");
      unread = new Uint8Array();
    };
    reader.onerror = () => tell("file-unreadable", reader.error?.name ?? "");
    // Unlike `file.text()`, this follows a byte-order mark, so it reads the UTF-16 that a Windows shell saves.
    reader.readAsText(file, "utf-8");
  };
  chooser.addEventListener("change", () => {
    take(chooser.files?.[0]);
    // Otherwise choosing the same file again would be no change.
    chooser.value = "";
  });
  for (const kind of /** @type {const} */ (["dragover", "drop"])) {
    window.addEventListener(kind, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (kind === "drop") take(event.dataTransfer.files[0]);
    });
  }
}
