// Listening in on the messages between the page and the worker that runs the engine.

/**
 * @typedef {object} EngineRequest
 * @property {number} id
 * @property {string} request as JSON
 * @property {string} [reply] as JSON
 * @property {number} sent the three times are the page's own, in milliseconds
 * @property {number} [answered]
 * @property {number} [cancelled]
 */

/**
 * Call it before the page loads. The function that it returns lists the requests of one kind so far.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<(kind: string) => Promise<EngineRequest[]>>}
 */
export async function watchEngineRequests(page) {
  await page.addInitScript(`
    window.engineRequests = [];
    const note = (id, facts) => Object.assign(engineRequests.findLast((request) => request.id === id) ?? {}, facts);
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", ({ data }) => note(data.id, { answered: performance.now(), reply: data.reply }));
      }
      postMessage(message) {
        if (message.request) engineRequests.push({ ...message, sent: performance.now() });
        else note(message.id, { cancelled: performance.now() });
        super.postMessage(message);
      }
    };`);
  return (kind) => page.evaluate(`engineRequests.filter(({ request }) => request.startsWith('{"${kind}"'))`);
}
