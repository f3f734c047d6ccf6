// Asks for a name in a text box of the page, which brings up a phone's keyboard and takes any script.

import { element, say } from "./page.js";

const dialog = element("naming", HTMLDialogElement);
const field = element("naming-text", HTMLInputElement);

/** @param {(name: string) => void} onName */
export function watchNaming(onName) {
  element("naming-cancel", HTMLButtonElement).addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "done") onName(field.value);
    element("game", HTMLCanvasElement).focus();
  });
}

/**
 * @param {string} name the name so far
 * @param {number} maxLength
 */
export function askForName(name, maxLength) {
  element("naming-label", HTMLElement).textContent = say("page-level-name");
  element("naming-cancel", HTMLElement).textContent = say("page-close");
  element("naming-done", HTMLElement).textContent = say("page-done");
  field.maxLength = maxLength;
  field.value = name;
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  field.select();
}
