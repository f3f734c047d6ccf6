// Makes the canvas and the elements over it seem like one element to the program that listens on the canvas.
// Those elements cannot simply let the pointer through, because exploring by touch finds only what a pointer can hit.

/** A click that comes this soon after a finger or a button is lifted belongs to that press. */
const SAME_PRESS_MS = 500;

/**
 * @param {HTMLElement} cover holds the elements, and has the same parent as the canvas
 * @param {HTMLCanvasElement} canvas
 * @param {(target: EventTarget | null) => void} onActivate is called for a click that no pointer made
 */
export function passInputToCanvas(cover, canvas, onActivate) {
  const both = /** @type {HTMLElement} */ (canvas.parentElement);
  /** @param {Event} event */
  const pass = (event) => canvas.dispatchEvent(copyFor(canvas, event)) || event.preventDefault();

  for (const type of ["keydown", "keyup", "pointermove", "pointerup", "pointercancel", "contextmenu", "wheel"]) {
    cover.addEventListener(type, pass, { passive: false });
  }
  // The pointer and the focus enter and leave only the whole.
  for (const type of /** @type {const} */ (["pointerover", "pointerout", "focus", "blur"])) {
    const cross = (/** @type {PointerEvent | FocusEvent} */ event) => {
      if (event.relatedTarget instanceof Node && both.contains(event.relatedTarget)) event.stopPropagation();
      else if (event.target !== canvas) pass(event);
    };
    both.addEventListener(type, cross, { capture: true });
  }
  new MutationObserver(() => (both.style.cursor = canvas.style.cursor)).observe(canvas, { attributeFilter: ["style"] });

  let isPointerPress = false;
  let liftedAt = -Infinity;
  cover.addEventListener("pointerdown", (event) => {
    isPointerPress = capture(canvas, event.pointerId) || event.pointerType === "touch";
    if (!isPointerPress) return;
    pass(event);
    if (!both.contains(document.activeElement)) canvas.focus();
  });
  // A finger's click comes late, and lands on whatever element has appeared under it by then.
  canvas.addEventListener("pointerdown", () => (isPointerPress = true));
  // A pointer leaves the keyboard's focus where it is.
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  both.addEventListener("pointerup", (event) => (liftedAt = event.timeStamp));
  both.addEventListener("click", ({ target, timeStamp }) => {
    if (target !== canvas && !(isPointerPress && timeStamp - liftedAt < SAME_PRESS_MS)) onActivate(target);
    isPointerPress = false;
  });
}

/**
 * Sends the rest of a press straight to the canvas. It fails for a press that a screen reader has made up.
 * @param {HTMLCanvasElement} canvas
 * @param {number} pointerId
 */
function capture(canvas, pointerId) {
  try {
    canvas.setPointerCapture(pointerId);
    return canvas.hasPointerCapture(pointerId);
  } catch {
    return false;
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Event} event
 */
function copyFor(canvas, event) {
  const copy = new /** @type {typeof Event} */ (event.constructor)(event.type, event);
  if (!(event instanceof MouseEvent)) return copy;
  const { left, top } = canvas.getBoundingClientRect();
  return Object.defineProperties(copy, {
    offsetX: { value: event.clientX - left },
    offsetY: { value: event.clientY - top },
    getCoalescedEvents: { value: () => [copy] },
  });
}
