// A page downloads only the language that its player uses.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { becomes, savesOf } from "./support/saves.js";
import { control, heard, isKeptOffline, press, started } from "./support/site.js";
import { visitor } from "./support/visitor.js";

const languagesSent = (host) => [
  ...new Set(host.namesSent.map((name) => /\/(.*)-(messages|regular|bold)/.exec(name)?.[1]).filter(Boolean)),
];

const speaks = (page, tag) => page.locator(`html[lang='${tag}']`).waitFor({ state: "attached" });

test("a language is fetched when it is chosen, a failure is told, and choosing it again retries", async (test) => {
  const { host, context, page, open, reload } = await visitor(test, { allowsErrors: true, reducedMotion: "reduce" });
  await open("#classic:");
  await isKeptOffline(page);
  assert.deepEqual(languagesSent(host), []);

  host.tamper = (name, body) => (name.includes("zh-Hant-bold") ? undefined : body);
  await page.keyboard.press("s");
  await press(page, "繁體中文");
  await heard(page, "繁體中文 could not be downloaded");
  await speaks(page, "en");
  assert.equal((await savesOf(page))["v2/settings.json"], undefined, "a language that is not there is not saved");
  host.tamper = (_, body) => body;
  await press(page, "繁體中文");
  await speaks(page, "zh-Hant");
  assert.deepEqual(languagesSent(host), ["zh-Hant"]);
  await becomes(async () => (await savesOf(page))["v2/settings.json"]?.language, "zh-Hant");

  host.tamper = () => undefined;
  await context.setOffline(true);
  await reload();
  await page.keyboard.press("5");
  await heard(page, "X 下 b2");
});

test("a visitor gets their own language alone, and keeps it offline through a new build", async (test) => {
  const { host, context, page, open, reload } = await visitor(test, { allowsErrors: true, locale: "zh-CN" });
  await open("#classic:");
  await isKeptOffline(page);
  assert.deepEqual(languagesSent(host), ["zh-Hans"]);
  assert.equal(host.namesSent.filter((name) => name.includes("zh-Hans")).length, 3, "each file comes once");

  // The page is in use, so it is the service worker alone that fetches the next build.
  await reload();
  await page.keyboard.press("5");
  await heard(page, "X 下 b2");
  host.serveAsBuild("next");
  await page.evaluate(async () => {
    const replaced = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  assert.deepEqual(languagesSent(host), ["zh-Hans"]);

  host.tamper = () => undefined;
  await context.setOffline(true);
  await page.reload();
  await page.locator("script[src='next/main.js']").waitFor({ state: "attached" });
  await started(page);
  await page.keyboard.press("1");
  await heard(page, "O 下 a1");
});

test("if the visitor's language cannot be fetched, the game starts in English and says why", async (test) => {
  const { host, page, open, shows } = await visitor(test, { allowsErrors: true, locale: "zh-CN" });
  host.tamper = (name, body) => (name.includes("zh-Hans-messages") ? body.subarray(0, 999) : body);
  await open("#classic:");
  await heard(page, "简体中文 could not be downloaded");
  await page.keyboard.press("5");
  await shows("classic:b2");
});

test("pasting words that are not a game does not keep a language from showing later", async (test) => {
  const { page, open } = await visitor(test, { reducedMotion: "reduce" });
  await open("#classic:");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "hello, see you at six");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await heard(page, "could not be opened");
  await page.keyboard.press("s");
  await press(page, "简体中文");
  await speaks(page, "zh-Hans");
  for (const key of ["Escape", "5"]) await page.keyboard.press(key);
  await heard(page, "X 下 b2");
});

test("the browser's language picks one of the five others, and only its files are fetched", async (test) => {
  for (const [locale, tag] of Object.entries({ "es-MX": "es", "pt-PT": "pt-BR", "de-CH": "de", fr: "fr", ru: "ru" })) {
    await test.test(locale, async (test) => {
      const { host, page, open } = await visitor(test, { locale, viewport: { width: 320, height: 400 } });
      await open();
      await speaks(page, tag);
      const [, settings] = /^settings = (.*)$/m.exec(readFileSync(`assets/locales/${tag}.ftl`, "utf8"));
      await control(page, settings).waitFor();
      assert.deepEqual(languagesSent(host), [tag]);
    });
  }
});
