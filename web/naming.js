// Names in any script. The page's own text box brings up a phone's keyboard, and the browser's fonts have the glyphs.

import { element, keepFocusInGame, say } from "./page.js";

const dialog = element("naming", HTMLDialogElement);
const field = element("naming-text", HTMLInputElement);

/** @param {(name: string) => void} onName */
export function watchNaming(onName) {
  element("naming-cancel", HTMLButtonElement).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "done") onName(field.value);
    keepFocusInGame();
  });
}

/**
 * @param {string} title
 * @param {string} name the name so far
 * @param {number} maxLength
 */
export function askForName(title, name, maxLength) {
  element("naming-label", HTMLElement).textContent = title;
  element("naming-cancel", HTMLElement).textContent = say("cancel");
  element("naming-done", HTMLElement).textContent = say("done");
  field.maxLength = maxLength;
  field.value = name;
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  field.select();
}

/** Every browser can make a texture this wide. */
const MAX_WIDTH = 2048;

/**
 * Returns the RGBA pixels of one line of white text.
 * @param {string} text
 * @param {number} size
 * @param {number} height
 */
export function drawText(text, size, height) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return new Uint8Array();
  const font = `600 ${size}px system-ui, sans-serif`;
  pen.font = font;
  [canvas.width, canvas.height] = [Math.min(Math.ceil(pen.measureText(text).width) + 1, MAX_WIDTH), height];
  // Resizing a canvas resets its pen.
  Object.assign(pen, { font, fillStyle: "white", textBaseline: "middle" });
  pen.fillText(text, 0, height / 2, canvas.width);
  return new Uint8Array(pen.getImageData(0, 0, canvas.width, height).data.buffer);
}
