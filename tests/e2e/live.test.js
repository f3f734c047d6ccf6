// Whole live games between two real pages, and between a page and the real window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { AMBER, findColour, showsDialog, sleep, until } from "./support/common.js";
import { Friend } from "./support/friend.js";
import { Desktop } from "./support/program.js";
import { becomes, savesOf } from "./support/saves.js";
import { joinWith, LiveServer } from "./support/server.js";
import { heard, isKeptOffline, press } from "./support/site.js";
import { visitor } from "./support/visitor.js";

const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };

const titled = (page, words) => until(`the title ${words}`, async () => (await page.title()).includes(words));
const savedRecords = (saves) => Object.values(saves).flatMap((save) => (save.result ? [save.record] : []));

test("two pages play over plain HTTP, through a reload and a restart of the server", async (test) => {
  const server = await LiveServer.start(test);
  // Unlike loopback, a host name is not a secure context, so the page has no clipboard and no service worker.
  const address = server.address.replace("127.0.0.1", "fleeting.test");
  const inviter = await visitor(test, { ...PHONE, allowsErrors: true });
  const friend = await inviter.newDevice();
  const [x, o] = [inviter.page, friend.page];
  await inviter.open(address);
  assert.equal(await x.evaluate(() => isSecureContext), false);
  await x.keyboard.press("o");
  for (const name of ["A friend", "Next", "Fair start", "Invite"]) await press(x, name);
  await titled(x, "Waiting for your friend");
  await press(x, "Send the link");
  const link = await until("the link", () => x.locator("#by-hand-text").inputValue());
  assert.equal(link, x.url());
  await x.locator("#by-hand-close").click();

  await friend.open(link);
  await heard(o, "A friend has invited you");
  await press(o, "Join");
  await titled(x, "Your friend is here");
  await heard(x, "Your move");
  await x.keyboard.press("1");
  await titled(o, "Your move");
  await friend.reload();
  await heard(o, "Your move");
  await server.stop("SIGKILL");
  await heard(o, "Reconnecting");
  await o.keyboard.press("4");
  await heard(o, "has not arrived");
  await server.run();
  for (const [page, other, key] of [
    [x, o, "2"],
    [o, x, "5"],
    [x, o, "3"],
  ]) {
    await titled(page, "Your move");
    await page.keyboard.press(key);
    await until("the move", async () => !(await other.title()).includes("friend's move"));
    await until("its answer", async () => !(await page.title()).includes("Your move"));
  }
  await heard(x, "You beat Cat");
  await heard(o, "Fox won this one");
  for (const page of [x, o])
    await becomes(async () => savedRecords(await savesOf(page)), ["vanishing: a1 a2 b1 b2 c1"]);
});

test("the window hosts, and a page that it serves plays it", async (test) => {
  const desktop = await Desktop.start();
  test.after(() => desktop.close());
  const { page, open } = await visitor(test, { ...PHONE, allowsErrors: true });
  const server = await LiveServer.start(test);
  // The window is given a port that is known to be free, and never the network.
  await server.stop("SIGKILL");
  desktop.env.FLEETING_LISTEN = new URL(server.address).host;
  desktop.shareSite();
  await desktop.open();
  const { width, height } = desktop.view;
  async function clickAt(x, y) {
    desktop.xdotool("mousemove", Math.round(x), Math.round(y));
    await sleep(300);
    desktop.xdotool("click", 1);
  }
  const changed = async (act) => {
    // The upper half of the picture leaves out the main button, which changes as the pointer reaches it.
    const look = () => PNG.sync.read(desktop.screenshot()).data.subarray(0, width * height * 2);
    const before = look();
    await act();
    await until("a change", () => !look().equals(before));
    // The next page's main button may be under the pointer, where it has a lighter colour.
    desktop.xdotool("mousemove", 0, 0);
    await until("another dialog", () => showsDialog(desktop.screenshot()));
    await sleep(1500);
  };
  const pressMain = () => {
    const { left, right, top, bottom } = findColour(desktop.screenshot(), AMBER);
    return clickAt(((left + right) / 2) * width, ((top + bottom) / 2) * height);
  };
  await changed(() => desktop.xdotool("key", "o"));
  await changed(() => desktop.xdotool("key", "--delay", 400, "Tab", "Tab", "Tab", "Return"));
  // The main button is Next, then Invite, and then Host.
  await changed(pressMain);
  await changed(pressMain);
  assert.equal(desktop.saved()["v2/rooms.json"], undefined, "it asks first");
  await pressMain();
  const room = await until("a room", () => desktop.saved()["v2/rooms.json"]?.visited[0]);
  const title = () => desktop.xdotool("getwindowname", desktop.window);
  await until("the invitation", () => title().includes("Waiting"));

  await open(`${room.server}?room=${room.room}`);
  await heard(page, "A friend has invited you");
  await press(page, "Join");
  await until("the friend", () => title().includes("Your friend is here"));
  // Each tries every cell in turn, and the game refuses those that are taken.
  for (let tries = 0; !title().includes("Game over"); tries++) {
    const key = String(1 + (tries % 9));
    if ((await page.title()).includes("Your move")) await page.keyboard.press(key);
    else desktop.xdotool("key", key);
    await sleep(250);
  }
  await titled(page, "Game over");
  const [record] = await until(
    "the saved game",
    () => savedRecords(desktop.saved()).length && savedRecords(desktop.saved()),
  );
  await becomes(async () => savedRecords(await savesOf(page)), [record]);
});

test("the window opens on an invitation, and takes the seat", async (test) => {
  const desktop = await Desktop.start();
  test.after(() => desktop.close());
  const server = await LiveServer.start(test);
  const { link } = await joinWith(test, [server.address, "--opponent", "novice"])();
  await desktop.open("play", link);
  const { left, right, top, bottom } = await until("Join", () => findColour(desktop.screenshot(), AMBER));
  const { width, height } = desktop.view;
  desktop.xdotool("mousemove", Math.round(((left + right) / 2) * width), Math.round(((top + bottom) / 2) * height));
  await sleep(300);
  desktop.xdotool("click", 1);
  await until("the computer's move", () => desktop.xdotool("getwindowname", desktop.window).includes("Your move"));
});

test("a site with no server says so, and offers play by link", async (test) => {
  const { page, open } = await visitor(test, { ...PHONE, allowsErrors: true });
  await open();
  await page.keyboard.press("o");
  for (const name of ["A friend", "Next", "By link", "Start"]) await press(page, name);
  await until("a game by link", () => page.url().includes("you=o"));
});

test("on a static host, a room's link says that there are no live games", async (test) => {
  const { page, open } = await visitor(test, { ...PHONE, allowsErrors: true });
  await open("?room=96444062.");
  await heard(page, "does not host live games");
});

/** Joins a friend's game as O, on a page that records its sounds and its wake locks. */
async function joinFriend(test, terms) {
  const server = await LiveServer.start(test);
  const guest = await visitor(test, { ...PHONE, allowsErrors: true });
  const friend = await Friend.invite((await guest.newDevice()).page, server.address, terms);
  await guest.page.addInitScript(`
    Object.assign(window, { soundSeconds: [], wakeLocks: 0 });
    AudioBufferSourceNode.prototype.start = function () { soundSeconds.push(this.buffer.duration.toFixed(2)); };
    navigator.wakeLock.request = async () => (wakeLocks++, { release: () => wakeLocks-- });`);
  await guest.open(`${friend.link}.`);
  await heard(guest.page, "A friend has invited you");
  await press(guest.page, "Join");
  await friend.play("b2");
  await titled(guest.page, "Your move");
  return { server, friend, ...guest };
}

/** A hidden tab gets no frames. Headless Chromium never hides one, so the page is made to believe it. */
const hide = (page) =>
  page.evaluate(`{
    const [request, waiting] = [requestAnimationFrame, []];
    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    window.requestAnimationFrame = (frame) => waiting.push(frame);
    window.show = () => (setHidden(false), waiting.forEach(window.requestAnimationFrame = request.bind(window)));
    setHidden(true);
    soundSeconds.length = 0;
  }`);

test("a hidden tab chimes, changes its title and warns of a low clock, and a shown one stays awake", async (test) => {
  const [CHIME_SECONDS, LOW_TIME_SECONDS] = ["0.74", "0.44"];
  const { page, friend } = await joinFriend(test, { clock: "5+3" });
  const holdsLocks = (count) => until(`${count} wake locks`, async () => (await page.evaluate("wakeLocks")) === count);
  const hasPlayed = (seconds) => until("a sound", () => page.evaluate(`soundSeconds.includes("${seconds}")`));
  await page.keyboard.press("1");
  await titled(page, "friend's move");
  await holdsLocks(1);
  await hide(page);
  await holdsLocks(0);
  await friend.play("c3");
  await titled(page, "Your move");
  await hasPlayed(CHIME_SECONDS);

  // From now on, the page is told that each clock has just over ten seconds left.
  await page.evaluate(`{
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    const shorten = (data) => data?.replace?.(/"left_ms":\\d+/g, '"left_ms":10200') ?? data;
    Object.defineProperty(MessageEvent.prototype, "data", { get() { return shorten(get.call(this)); } });
  }`);
  await friend.send({ type: "offer", kind: "draw" });
  await titled(page, "made an offer");
  await hasPlayed(LOW_TIME_SECONDS);
  await page.evaluate("show()");
  await holdsLocks(1);
  await friend.send({ type: "resign", game: 1 });
  await holdsLocks(0);
});

test("a tap asks again for a wake lock that was refused, and replaces a sound context that was interrupted", async (test) => {
  const { page, friend } = await joinFriend(test);
  await until("the wake lock", () => page.evaluate("wakeLocks === 1"));
  await page.evaluate(`{
    const [grant, Context] = [navigator.wakeLock.request, AudioContext];
    navigator.wakeLock.request = () => Promise.reject(new DOMException("no tap", "NotAllowedError"));
    document.dispatchEvent(new Event("visibilitychange"));
    navigator.wakeLock.request = grant;
    Object.defineProperty(Context.prototype, "state", { get: () => "interrupted" });
    window.AudioContext = class extends Context { hasBeenMade = (window.hasNewContext = true); };
  }`);
  await until("the lock to go", () => page.evaluate("wakeLocks === 0"));
  await page.mouse.click(2, 2);
  await until("both to come back", () => page.evaluate("wakeLocks === 1 && window.hasNewContext"));
  assert.equal((await friend.sees(() => true)).record, "vanishing: b2");
});

test("no socket is tried while the server is down, and a pending move survives a reload", async (test) => {
  const { server, page, reload } = await joinFriend(test);
  await isKeptOffline(page);
  let [sockets, probes] = [0, 0];
  page.on("websocket", () => sockets++);
  page.on("requestfailed", (request) => (probes += Number(request.url().endsWith("/health"))));
  await server.stop("SIGKILL");
  await heard(page, "Reconnecting");
  await page.keyboard.press("1");
  await heard(page, "has not arrived");
  await until("the saved move", async () => (await savesOf(page))["v2/rooms.json"].visited[0].unanswered);
  await until("three probes", () => probes >= 3);
  assert.equal(sockets, 0);
  await reload();
  await heard(page, "does not answer");
  await server.run();
  await titled(page, "friend's move");
  await until("the answer", async () => !(await savesOf(page))["v2/rooms.json"].visited[0].unanswered);
});
