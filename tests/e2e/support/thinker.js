// Listening in on the messages between the page and the worker that does its thinking.

/** @typedef {{ id: number, errand: string, sent: number, answered?: number, withdrawn?: number }} Errand */

/**
 * Call it before the page loads. The function that it returns lists the errands of one kind so far.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<(kind: string) => Promise<Errand[]>>}
 */
export async function watchErrands(page) {
  await page.addInitScript(`
    window.errands = [];
    const note = (id, what) => (errands.find((errand) => errand.id === id) ?? {})[what] ??= performance.now();
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", ({ data }) => note(data.id, "answered"));
      }
      postMessage(message) {
        if (message.errand) errands.push({ ...message, sent: performance.now() });
        else note(message.id, "withdrawn");
        super.postMessage(message);
      }
    };`);
  return (kind) => page.evaluate(`errands.filter(({ errand }) => errand.startsWith('{"${kind}"'))`);
}
