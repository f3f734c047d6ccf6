// Keeps an invisible element over the canvas for each thing that is drawn on it, so that a screen reader can explore
// the page. src/app/platform/web/mirror.rs is the other side. Neither knows anything of the game.

import { passInputToCanvas } from "./mirror-input.js";
import { element } from "./page.js";

/**
 * @typedef {object} Description
 * @property {string} id
 * @property {string} role
 * @property {string} name
 * @property {string | null} description
 * @property {boolean | null} is_on
 * @property {boolean | null} is_expanded
 * @property {boolean} is_disabled
 * @property {[number, number, number, number]} bounds
 * @property {boolean} is_scrolled_away
 * @property {Description[]} children
 */

const canvas = element("game", HTMLCanvasElement);
const root = element("mirror", HTMLElement);
/** The other roles take their name from their text. */
const NAMED_BY_LABEL = ["dialog", "group", "img"];
const TEXT_ROLES = ["paragraph", "heading", "img"];

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {string | null} */
let lastFocus = null;
let isMovingFocus = false;
/** @type {string[]} */
const actions = [];

export const takeMirrorActions = () => actions.splice(0);

/** @param {() => void} onAction */
export function watchMirror(onAction) {
  /** @type {(action: string, target: EventTarget | null) => void} */
  const send = (action, target) => {
    if (!(target instanceof HTMLElement) || isMovingFocus) return;
    actions.push(`${action} ${target.dataset.id}`);
    onAction();
  };
  root.addEventListener("focusin", ({ target }) => send("focus", target));
  passInputToCanvas(root, canvas, (target) => send("click", target));
}

/** @param {string} json */
export function showMirror(json) {
  /** @type {{ elements: Description[], focus: string | null }} */
  const mirror = JSON.parse(json);
  const hadFocus = document.activeElement === canvas || root.contains(document.activeElement);
  const before = elements;
  elements = new Map();
  showChildren(root, mirror.elements, before);

  // The focus moves before its element goes, or the browser would take the keyboard away from the canvas.
  const isKept = (/** @type {Element | null} */ node) => [canvas, ...elements.values()].some((kept) => kept === node);
  if (hadFocus && (mirror.focus !== lastFocus || !isKept(document.activeElement))) {
    isMovingFocus = true;
    (elements.get(mirror.focus ?? "") ?? canvas).focus({ preventScroll: true });
    isMovingFocus = false;
  }
  lastFocus = mirror.focus;
  for (const [id, node] of before) if (elements.get(id) !== node) node.remove();
}

/**
 * An element that stays is not touched, so that a screen reader keeps its place.
 * @param {HTMLElement} parent
 * @param {Description[]} children
 * @param {Map<string, HTMLElement>} before
 */
function showChildren(parent, children, before) {
  /** @type {HTMLElement | undefined} */
  let previous;
  for (const description of children) {
    const known = before.get(description.id);
    const node = known?.getAttribute("role") === description.role ? known : document.createElement("div");
    const isInOrder = !previous || previous.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (node.parentNode !== parent || !isInOrder)
      parent.insertBefore(node, previous ? previous.nextSibling : parent.firstChild);
    describe(node, description);
    elements.set(description.id, node);
    showChildren(node, description.children, before);
    previous = node;
  }
}

/**
 * @param {HTMLElement} node
 * @param {Description} description
 */
function describe(node, { id, role, name, description, is_on, is_expanded, is_disabled, bounds, is_scrolled_away }) {
  const [left, top, width, height] = bounds;
  const hasLabel = NAMED_BY_LABEL.includes(role);
  const attributes = {
    role,
    "data-id": id,
    // The canvas decides where Tab goes.
    tabindex: TEXT_ROLES.includes(role) ? null : -1,
    "aria-label": hasLabel ? name : null,
    "aria-description": description,
    [role === "switch" ? "aria-checked" : "aria-pressed"]: is_on,
    "aria-expanded": is_expanded,
    "aria-disabled": is_disabled || null,
    "aria-level": role === "heading" ? 2 : null,
    class: is_scrolled_away ? "scrolled-away" : null,
    // Where two overlap, a finger finds the smaller.
    style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px;z-index:${1e8 - width * height}`,
  };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === null) node.removeAttribute(attribute);
    else if (node.getAttribute(attribute) !== String(value)) node.setAttribute(attribute, String(value));
  }
  if (!hasLabel && node.textContent !== name) node.textContent = name;
}
