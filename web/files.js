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

/**
 * @param {(kind: "file" | "file-too-large" | "file-unreadable", text: string) => void} tell
 * @param {number} largest in bytes
 */
export function watchFiles(tell, largest) {
  /** @param {File | undefined} file */
  const take = (file) => {
    if (!file) return;
    if (file.size > largest) return tell("file-too-large", "");
    file.text().then(
      (text) => tell("file", text),
      (error) => tell("file-unreadable", error.name),
    );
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
