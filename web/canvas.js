// Makes sure that Bevy is told the canvas's true size in pixels.

/**
 * Bevy trusts `devicePixelContentBoxSize`, which is exact on a real screen. Under Chromium's
 * phone emulation it ignores the emulated pixel ratio, so there the size is worked out instead.
 */
export function correctCanvasSize() {
  const name = "devicePixelContentBoxSize";
  const reported = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, name)?.get;
  if (!reported) return;
  Object.defineProperty(ResizeObserverEntry.prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      /** @type {ResizeObserverSize[]} */
      const sizes = reported.call(this);
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      const isOnlyRounding = Math.abs(sizes[0].inlineSize - inlineSize) <= 2;
      return isOnlyRounding ? sizes : [{ inlineSize, blockSize }];
    },
  });
}
